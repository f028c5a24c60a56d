import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { CampView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Countdown } from '../../hud/top/Countdown.tsx';
import plate from '../../hud/top/PhasePlate.module.css';
import { useSampledFrame } from '../../hud/useSampledFrame.ts';
import { formatClock } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { nameOfCamp, SIDE_NAMES } from './camps.ts';
import { MenuButtons } from './Menu.tsx';
import styles from './Skirmish.module.css';

/** Both sides, with the clock between them. */
export function Scoreboard({ view }: { view: SkirmishView }) {
  const frame = useSampledFrame();
  const { battle, deadline } = view;
  const [blue, red] = view.seats.map((camp) => (
    <Camp key={camp.seat} view={view} camp={camp} frame={frame} />
  ));
  return (
    <header className={styles.scoreboard}>
      {blue}
      <Panel className={plate.plate} data-battle={battle ? true : undefined}>
        <h1 key={view.phase} className={plate.phase}>
          {skirmish(battle ? 'phases.battle' : 'phases.prep')}
        </h1>
        {deadline !== null && <Countdown key={deadline} ticks={deadline} />}
        {battle && (
          <Tag role="timer" aria-label={skirmish('camp.timeLeft')}>
            {formatClock(Math.ceil((battle.limit - (frame?.tick ?? 0)) / TICKS_PER_SECOND))}
          </Tag>
        )}
      </Panel>
      {red}
      <Panel className={styles.buttons}>
        <MenuButtons />
      </Panel>
    </header>
  );
}

function Camp({ view, camp, frame }: { view: SkirmishView; camp: CampView; frame: Frame | null }) {
  const side = SIDE_NAMES[camp.seat];
  const standing = frame?.units.filter((unit) => unit.side === camp.seat && unit.piece !== 0 && !unit.wreck);
  const count = standing?.length ?? camp.pieces.length;
  const label = skirmish('camp.standing', { count });
  return (
    <Panel className={styles.camp} data-side={side} aria-label={skirmish(`sides.${side}`)}>
      <bdi>{nameOfCamp(camp)}</bdi>
      {view.centre ? (
        <>
          <Meter label={label} value={count} max={camp.pieces.length} colour="var(--side-deep)">
            {label}
          </Meter>
          <Tag tone={view.centre.holder === camp.seat ? 'gold' : 'plain'}>
            {skirmish('camp.centre', { seconds: view.centre.seconds[camp.seat] ?? 0 })}
          </Tag>
        </>
      ) : (
        <Tag tone={camp.ready ? 'mint' : 'plain'}>{skirmish(camp.ready ? 'camp.ready' : 'camp.placing')}</Tag>
      )}
    </Panel>
  );
}
