import type { LureView } from '../../../sim/api/expeditionView.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { Button } from '../../kit/Button.tsx';
import { itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { sends } from '../act.ts';
import { Price } from '../marks.tsx';
import { EnemyButton } from './EnemyButton.tsx';
import styles from './LurePanel.module.css';
import { Stakes } from './Stakes.tsx';

/** The elite that the player may bring into the coming wave. One press lures it, and another lets it go. */
export function LurePanel({ lure: { group, lured, left }, life }: { lure: LureView; life: number }) {
  const { salvage } = shownRuleset().enemies.get(group.enemy);
  const count = left - Number(lured);
  return (
    <Panel
      className={styles.panel}
      heading={actsText('lure.title')}
      aside={actsText('lure.left', { count })}
      data-control="lure"
      data-lured={lured || undefined}
    >
      <div className={styles.offer}>
        <EnemyButton look={enemyKit(shownRuleset(), group.enemy).look} className={styles.elite}>
          <span>
            <b>{nameOf('enemy', group.enemy)}</b>
            <small>{actsText('lure.leftBrief', { count })}</small>
          </span>
        </EnemyButton>
        <Button
          size="small"
          icon={lured ? ICONS.done : ICONS.lure}
          shortcut="lure"
          aria-pressed={lured}
          help={actsText(lured ? 'lure.takenHelp' : 'lure.takeHelp')}
          onClick={sends({ type: 'lure', lured: !lured })}
        >
          {actsText(lured ? 'lure.taken' : 'lure.take')}
        </Button>
      </div>
      <Stakes word="lure" life={life}>
        <Price credits={group.bounty} />
        {salvage && (
          <>
            +<Icon of={itemIcon(salvage)} />
            <span className={styles.drop}>{nameOf('item', salvage)}</span>
          </>
        )}
      </Stakes>
    </Panel>
  );
}
