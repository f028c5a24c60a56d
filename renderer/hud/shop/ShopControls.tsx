import type { OwnView, SeatView } from '../../../sim/api/expeditionView.ts';
import { draggedBy, useInteraction } from '../../store/interaction.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import type { TwoTapProps } from '../../kit/useTwoTap.ts';
import { Cost, Price } from '../marks.tsx';
import { useIsHeldBack } from '../tutorial/heldBack.ts';
import styles from './ShopControls.module.css';

interface ShopControlsProps {
  seat: SeatView;
  own: OwnView;
  upgradeTap: TwoTapProps;
}

export function ShopControls(props: ShopControlsProps) {
  const gesture = useInteraction((state) => state.gesture);
  const sellValue = props.own.sellValues[draggedBy(gesture) ?? 0];
  const showsButtons = !useIsHeldBack('shopControls');
  return (
    <div className={styles.controls} data-control="shopControls">
      {showsButtons && <ShopButtons {...props} />}
      {sellValue !== undefined && (
        <div className={styles.sell} data-drop="sell">
          <Icon of={ICONS.sell} />
          {gesture.kind === 'refitting' ? refitText('part.dropToScrap') : ui('shop.dropToSell')}
          <Price credits={sellValue} />
        </div>
      )}
    </div>
  );
}

function ShopButtons({ seat, own, upgradeTap }: ShopControlsProps) {
  const { upgradeCost, rerollCost, frozen } = own;
  const upgradeLabel = upgradeTap['data-armed'] ? 'common.confirm' : 'shop.upgrade';
  return (
    <>
      <Button
        icon={ICONS.upgrade}
        shortcut="upgrade"
        disabled={upgradeCost === null}
        muted={upgradeCost !== null && upgradeCost > seat.credits}
        help={ui('shop.upgradeHelp', { level: seat.shopLevel + 1 })}
        {...upgradeTap}
      >
        <span className={styles.label}>{ui(upgradeCost === null ? 'shop.topLevel' : upgradeLabel)}</span>
        {upgradeCost !== null && <Cost credits={upgradeCost} balance={seat.credits} />}
      </Button>
      <Button
        icon={ICONS.reroll}
        shortcut="reroll"
        muted={rerollCost > seat.credits}
        help={ui('shop.rerollHelp')}
        onClick={sends({ type: 'reroll' })}
      >
        <span className={styles.label}>{ui('shop.reroll')}</span>
        <Cost credits={rerollCost} balance={seat.credits} />
      </Button>
      <Button
        icon={ICONS.freeze}
        shortcut="freeze"
        aria-pressed={frozen}
        help={ui('shop.freezeHelp')}
        onClick={sends({ type: 'freeze', frozen: !frozen })}
      >
        <span className={styles.label}>{ui(frozen ? 'shop.frozen' : 'shop.freeze')}</span>
      </Button>
    </>
  );
}
