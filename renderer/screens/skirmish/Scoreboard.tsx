import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { SkirmishSeatView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { overtimePercent } from '../../../sim/battle/combat/overtime.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Countdown } from '../../hud/top/Countdown.tsx';
import plate from '../../hud/top/PhasePlate.module.css';
import { useSampledFrame } from '../../hud/useSampledFrame.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatClock } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { nameOfPlayer, SIDE_NAMES } from './sides.ts';
import { MenuButtons } from './Menu.tsx';
import styles from './Skirmish.module.css';

/** Both sides, with the clock between them. */
export function Scoreboard({ view }: { view: SkirmishView }) {
  const frame = useSampledFrame();
  const { battle, deadline } = view;
  const overtime = battle && frame ? overtimePercent(shownRuleset(), frame.tick) : 0;
  const phase = !battle ? 'prep' : overtime > 0 ? 'overtime' : 'battle';
  const [blue, red] = view.seats.map((player) => (
    <PlayerScore key={player.seat} view={view} player={player} frame={frame} />
  ));
  return (
    <header className={styles.scoreboard}>
      {blue}
      <Panel className={plate.plate} data-battle={battle ? true : undefined}>
        <h1 key={phase} className={plate.phase}>
          {skirmish(`phases.${phase}`)}
        </h1>
        {deadline !== null && <Countdown key={deadline} ticks={deadline} />}
        {battle && (
          <Tag role="timer" aria-label={skirmish('score.timeLeft')}>
            {formatClock(Math.ceil((battle.limit - (frame?.tick ?? 0)) / TICKS_PER_SECOND))}
          </Tag>
        )}
        {overtime > 0 && <Tag tone="red">{skirmish('score.overtime', { percent: overtime })}</Tag>}
      </Panel>
      {red}
      <Panel className={styles.buttons}>
        <MenuButtons />
      </Panel>
    </header>
  );
}

function PlayerScore({
  view,
  player,
  frame,
}: {
  view: SkirmishView;
  player: SkirmishSeatView;
  frame: Frame | null;
}) {
  const side = SIDE_NAMES[player.seat];
  const standing = frame?.units.filter(
    (unit) => unit.side === player.seat && unit.piece !== 0 && !unit.wreck,
  );
  const count = standing?.length ?? player.pieces.length;
  const label = skirmish('score.standing', { count });
  return (
    <Panel className={styles.player} data-side={side} aria-label={skirmish(`sides.${side}`)}>
      <bdi>{nameOfPlayer(player)}</bdi>
      {view.centre ? (
        <>
          <Meter label={label} value={count} max={player.pieces.length} colour="var(--side-deep)">
            {label}
          </Meter>
          <Tag tone={view.centre.holder === player.seat ? 'gold' : 'plain'}>
            {skirmish('score.centre', { seconds: view.centre.seconds[player.seat] ?? 0 })}
          </Tag>
        </>
      ) : (
        <Tag tone={player.ready ? 'mint' : 'plain'}>
          {skirmish(player.ready ? 'score.ready' : 'score.placing')}
        </Tag>
      )}
    </Panel>
  );
}
