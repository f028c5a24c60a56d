import { RESERVE_ORDER_POINTS } from '../../../sim/battle/orders/callReserve.ts';
import type { ForceFrame } from '../../../sim/battle/view/frame.ts';
import { at } from '../../../sim/lookup.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { useMatch } from '../../store/match.ts';
import { teamText } from '../../text/teamwork.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { TEAM_ICONS } from '../team/icons.ts';
import { ownSeatOf } from '../../store/teamwork.ts';
import { nameOfMachine } from '../team/words.ts';
import dockStyles from './BattleDock.module.css';
import styles from './Orders.module.css';
import { Pips } from './Pips.tsx';

/** It stays while the player looks at a teammate's field, whose frames have no `force` of theirs. */
export function SendReserve({ force }: { force: ForceFrame | undefined }) {
  const view = useMatch((state) => state.view);
  const own = view?.battle?.kind === 'wave' ? ownSeatOf(view) : undefined;
  if (!view || !own?.reserve) return null;
  const { piece, seat } = own.reserve;
  const help = (
    <Tip title={teamText('reserve.send')} aside={ui('orders.cost', { count: RESERVE_ORDER_POINTS })}>
      {teamText('reserve.sendHelp', { machine: nameOfMachine(own, piece), name: at(view.seats, seat).name })}
    </Tip>
  );
  return (
    <Panel className={dockStyles.reserve}>
      <Button
        className={styles.order}
        icon={TEAM_ICONS.reserve}
        shortcut="sendReserve"
        disabled={own.isReserveAway}
        muted={force && (!force.canSendReserve || force.commandPoints < RESERVE_ORDER_POINTS)}
        help={help}
        onClick={sends({ type: 'sendReserve' })}
      >
        <span className={styles.words}>
          {teamText(own.isReserveAway ? 'reserve.sent' : 'reserve.send')}
          <Pips count={RESERVE_ORDER_POINTS} />
        </span>
      </Button>
    </Panel>
  );
}
