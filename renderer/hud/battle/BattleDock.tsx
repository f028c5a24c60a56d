import { memo } from 'react';
import type { ForceFrame } from '../../../sim/battle/view/frame.ts';
import type { BattleView, BoardSeat, BoardView } from '../../../sim/api/expeditionView.ts';
import { PlaybackControls } from '../replay/PlaybackControls.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { onlyCasts } from '../../store/subjects.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Word } from '../../kit/Term.tsx';
import { useLeads } from '../team/members.ts';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './BattleDock.module.css';
import { Orders } from './Orders.tsx';
import { Pips } from './Pips.tsx';
import { SendReserve } from './SendReserve.tsx';

const SPEEDS = [1, 2, 4] as const;

interface BattleDockProps {
  view: BoardView;
  battle: BattleView;
  /** None for a spectator. */
  seat: BoardSeat | undefined;
  /** In a Skirmish wrecks stay down, so there is no supply to show. */
  redeploys?: boolean;
  /** A trial may have move orders and no art. */
  hasOrders?: boolean;
}

export function BattleDock({ view, battle, seat, redeploys = true, hasOrders }: BattleDockProps) {
  const frame = useSampledFrame();
  if (!seat) return <PlaybackControls />;
  const forces = frame?.forces ?? openingForcesOf(battle);
  const force = forces.find((candidate) => candidate.seat === seat.seat);
  const isCaster = onlyCasts(view);
  return (
    <div className={styles.dock}>
      {force && (hasOrders ?? seat.arts.length > 0) && (
        <Panel className={styles.orders} aria-label={ui('orders.title')}>
          <Resources force={force} redeploys={redeploys && !isCaster} />
          <Orders arts={seat.arts} points={force.commandPoints} canMove={!isCaster} />
        </Panel>
      )}
      <SendReserve force={frame ? force : undefined} />
      <Pace battle={battle} alone={view.alone} />
    </div>
  );
}

/** They stand in until the first frame, so that no button moves from under the pointer when it comes. */
function openingForcesOf({ fields }: BattleView): ForceFrame[] {
  const { supply, commandPoints } = shownRuleset().battle;
  return fields.flatMap(({ seats, casters = [] }) =>
    [...seats, ...casters].map((seat) => ({
      seat,
      supply: supply.start,
      commandPoints: commandPoints.start,
      nextPoint: 0,
      canSendReserve: false,
    })),
  );
}

function Resources({ force, redeploys }: { force: ForceFrame; redeploys: boolean }) {
  const { commandPoints, redeploy } = shownRuleset().battle;
  return (
    <div className={styles.resources}>
      <Word word="commandPoints" values={commandPoints} data-testid="command-points">
        <span className={styles.label}>{ui('orders.points')}</span>
        <Pips count={commandPoints.most} filled={force.commandPoints + force.nextPoint / 100} />
      </Word>
      {redeploys && (
        <Word word="supply" values={redeploy}>
          <span className={styles.label}>{ui('glossary.supply.name')}</span>
          <Icon of={ICONS.supply} />
          <b>{force.supply}</b>
        </Word>
      )}
    </div>
  );
}

const Pace = memo(function Pace({ battle, alone }: { battle: BattleView; alone: boolean }) {
  const { paused, skipping } = battle;
  const leads = useLeads();
  return (
    <Panel className={styles.pace}>
      {alone && (
        <Button
          icon={paused ? ICONS.play : ICONS.pause}
          tone={paused ? 'gold' : 'plain'}
          shortcut="proceed"
          aria-label={ui(paused ? 'pace.resume' : 'pace.pause')}
          onClick={sends({ type: 'pause', paused: !paused })}
        />
      )}
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          muted={!leads}
          aria-pressed={battle.speed === speed}
          onClick={sends({ type: 'speed', speed })}
        >
          {ui('pace.speed', { speed })}
        </Button>
      ))}
      {alone && (
        <Button
          icon={ICONS.skip}
          disabled={skipping}
          data-control="skip"
          help={ui('pace.skipHelp')}
          onClick={sends({ type: 'skipBattle' })}
        >
          {ui('pace.skip')}
        </Button>
      )}
    </Panel>
  );
});
