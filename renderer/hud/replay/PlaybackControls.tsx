import { useState } from 'react';
import { at } from '../../../sim/lookup.ts';
import type { Summary } from '../../../sim/match/summarySchema.ts';
import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { REPEATABLE } from '../../kit/doubleClick.ts';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Select } from '../../kit/Select.tsx';
import { Slider } from '../../kit/Slider.tsx';
import { actHeadings, clockOf } from '../report/words.ts';
import { showResults } from '../../replay/results.ts';
import { useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { REPLAY_ICONS } from './icons.ts';
import { nameOfRecordedBattle, PlaybackReport } from './PlaybackReport.tsx';
import {
  stopPlayback,
  play,
  seek,
  setSpeed,
  startPlayback,
  useReplayPlayer,
  type ReplayPlayerState,
} from '../../replay/replayPlayer.ts';
import styles from './PlaybackControls.module.css';

type Loaded = NonNullable<ReplayPlayerState['loaded']>;

const NEXT_SPEED = { 1: 2, 2: 4, 4: 1 } as const;

/** The controls of a replay or a rehearsal, where a player's orders would be. */
export function PlaybackControls() {
  const loaded = useReplayPlayer((player) => player.loaded);
  const isPlaying = useReplayPlayer((player) => player.isPlaying);
  const speed = useReplayPlayer((player) => player.speed);
  const [showsReport, setShowsReport] = useState(false);
  if (!loaded) return null;
  return (
    <Panel
      className={styles.controls}
      data-kind={loaded.kind}
      aria-label={replayText(`kinds.${loaded.kind}`)}
    >
      {loaded.kind === 'replay' && (
        <BattlePicker battles={loaded.battles} acts={loaded.replay.summary.acts} />
      )}
      <Button
        icon={isPlaying ? ICONS.pause : ICONS.play}
        tone={isPlaying ? 'plain' : 'gold'}
        shortcut="proceed"
        aria-label={replayText(isPlaying ? 'controls.pause' : 'controls.play')}
        onClick={() => play(!isPlaying)}
      />
      <Scrubber loaded={loaded} />
      <Button help={replayText('controls.speed')} {...REPEATABLE} onClick={() => setSpeed(NEXT_SPEED[speed])}>
        {ui('pace.speed', { speed })}
      </Button>
      <Button
        icon={REPLAY_ICONS.report}
        aria-label={replayText('report.open')}
        onClick={() => {
          play(false);
          setShowsReport(true);
        }}
      />
      <Extra loaded={loaded} />
      <Button tone="gold" shortcut="back" onClick={leavePlayback}>
        {replayText(`controls.leave.${loaded.kind}`)}
      </Button>
      {showsReport && <PlaybackReport battles={loaded.battles} onClose={() => setShowsReport(false)} />}
    </Panel>
  );
}

/** From a replay, the way back leads to the list. */
function leavePlayback(): void {
  const kind = useReplayPlayer.getState().loaded?.kind;
  stopPlayback();
  if (kind === 'replay') openDialog('replays');
}

function Extra({ loaded }: { loaded: Loaded }) {
  const isLoading = useReplayPlayer((player) => player.isLoading);
  if (loaded.kind === 'rehearsal')
    return (
      <Button
        icon={ICONS.reroll}
        disabled={isLoading}
        help={replayText('rehearsal.againHelp')}
        onClick={() => void startPlayback(loaded)}
      >
        {replayText('rehearsal.again')}
      </Button>
    );
  return (
    <Button
      icon={ICONS.title}
      aria-label={replayText('results.open')}
      onClick={() => {
        play(false);
        showResults(loaded.replay, null);
      }}
    />
  );
}

function BattlePicker({ battles, acts }: Pick<Loaded, 'battles'> & Pick<Summary, 'acts'>) {
  const battleIndex = useReplayPlayer((player) => player.battleIndex);
  return (
    <>
      <Button
        className={styles.step}
        icon={REPLAY_ICONS.previous}
        disabled={battleIndex === 0}
        aria-label={replayText('controls.previous')}
        {...REPEATABLE}
        onClick={() => seek(0, battleIndex - 1)}
      />
      <Select
        label={replayText('controls.battle')}
        options={battles.map(nameOfRecordedBattle)}
        groups={actHeadings(battles, acts)}
        chosen={battleIndex}
        onChange={(chosen) => seek(0, chosen)}
      />
      <Button
        className={styles.step}
        icon={REPLAY_ICONS.next}
        disabled={battleIndex === battles.length - 1}
        aria-label={replayText('controls.next')}
        {...REPEATABLE}
        onClick={() => seek(0, battleIndex + 1)}
      />
    </>
  );
}

/** Each leak of the watched seat is a mark on it. */
function Scrubber({ loaded }: { loaded: Loaded }) {
  const { outcome } = useReplayPlayer(({ battleIndex }) =>
    at(loaded.battles, Math.min(battleIndex, loaded.battles.length - 1)),
  );
  const tick = useReplayPlayer((player) => Math.min(player.tick, outcome.ticks));
  const watching = useMatch((match) => match.watching);
  const leaks = outcome.fields.flatMap((field) => field.leaks).filter(({ seat }) => seat === watching);
  const scrub = (to: number) => {
    play(false);
    seek(to);
  };
  return (
    <div className={styles.scrubber}>
      <Slider
        label={replayText('controls.time')}
        value={tick}
        min={0}
        max={Math.max(1, outcome.ticks)}
        step={1}
        marks={leaks.map((leak) => leak.tick)}
        format={clockOf}
        onSlide={scrub}
        onChange={scrub}
      />
    </div>
  );
}
