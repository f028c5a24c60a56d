import type { LureView, SeatView } from '../../../sim/api/expeditionView.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { Button } from '../../kit/Button.tsx';
import { itemIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { nameOf } from '../../text/describe/index.ts';
import { waveText } from '../../text/wave.ts';
import { sends } from '../act.ts';
import { Price } from '../marks.tsx';
import { EnemyButton } from './EnemyButton.tsx';
import styles from './LurePanel.module.css';
import { SalvageButton } from './SalvageButton.tsx';
import { Stakes } from './Stakes.tsx';

/** The elite that the player may bring into the coming wave. One press lures it, and another lets it go. */
export function LurePanel({ lure: { group, lured, left }, seat }: { lure: LureView; seat: SeatView }) {
  const item = shownRuleset().enemies.get(group.enemy).salvage;
  const rival = seat.wave.groups.find(
    ({ salvage, role, from }) => salvage && role !== 'lure' && from === undefined,
  )?.salvage;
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
      <Stakes word="lure" life={seat.heavyLeak}>
        <Price credits={group.bounty} />
        {item && (
          <>
            +<Icon of={itemIcon(item)} />
            <span className={styles.drop}>{nameOf('item', item)}</span>
          </>
        )}
      </Stakes>
      {group.salvage && (
        <SalvageButton
          part={group.salvage}
          note={rival && waveText('salvage.replaces', { part: nameOf('part', rival) })}
          help={waveText('salvage.lureHelp')}
        />
      )}
    </Panel>
  );
}
