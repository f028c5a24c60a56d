import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { BattleView, ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { useReplayPlayer } from '../../replay/replayPlayer.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatClock, formatNumber } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import { ActName } from './ActName.tsx';
import { hasActs } from '../acts.ts';
import { Countdown } from './Countdown.tsx';
import styles from './PhasePlate.module.css';

export function PhasePlate({ view, seat }: { view: ExpeditionView; seat: SeatView }) {
  const frame = useSampledFrame();
  const { battle } = view;
  const name = battle ? ui(`battles.${battle.kind}`) : ui(`phases.${view.phase}`);
  const playbackKind = useReplayPlayer(({ loaded }) => loaded?.kind);
  if (frame?.assault && seat.wave.boss) return <BossBar boss={seat.wave.boss} assault={frame.assault} />;
  return (
    <Panel className={styles.plate} data-battle={battle ? true : undefined}>
      <h1 key={view.phase} className={styles.phase}>
        {playbackKind ? replayText(`kinds.${playbackKind}`) : name}
      </h1>
      {!battle && hasActs(view) && <ActName view={view} />}
      {battle && frame && <BattleProgress battle={battle} frame={frame} />}
      {view.deadline !== null && <Countdown key={view.deadline} ticks={view.deadline} />}
    </Panel>
  );
}

function BattleProgress({ battle, frame }: { battle: BattleView; frame: Frame }) {
  const left = frame.waiting + frame.units.filter((unit) => unit.side === 1).length;
  const limit = formatClock(Math.round(battle.limit / TICKS_PER_SECOND));
  return (
    <>
      <Word word="rustLeft" side="bottom" className={styles.left}>
        <Icon of={ICONS.rust} />
        {ui('top.left', { count: left })}
      </Word>
      <Word word="battleLimit" values={{ limit }} side="bottom" className={styles.limit}>
        <Icon of={ICONS.time} />
        <Meter
          label={ui('glossary.battleLimit.name')}
          value={frame.tick}
          max={battle.limit}
          colour="var(--text-soft)"
        />
      </Word>
    </>
  );
}

function BossBar({ boss, assault }: { boss: string; assault: NonNullable<Frame['assault']> }) {
  const name = nameOf('boss', boss);
  const phases = shownRuleset()
    .bosses.get(boss)
    .phases.map(({ below }) => (assault.bossMaxHealth * below) / 100);
  return (
    <Panel className={styles.plate} data-battle>
      <Word
        word="bossBar"
        values={shownRuleset().battle.assault}
        side="bottom"
        className={styles.boss}
        data-testid="boss-bar"
      >
        <Icon of={ICONS.boss} />
        <Meter
          label={name}
          value={assault.bossHealth}
          max={assault.bossMaxHealth}
          marks={phases}
          colour="var(--red-deep)"
        >
          <h1>{name}</h1>
          {formatNumber(assault.bossHealth)}
        </Meter>
      </Word>
      {assault.draining && <Tag tone="red">{ui('top.draining')}</Tag>}
    </Panel>
  );
}
