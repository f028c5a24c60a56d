import { useState } from 'react';
import { at } from '../../../sim/lookup.ts';
import { openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { REPEATABLE } from '../../kit/doubleClick.ts';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Select } from '../../kit/Select.tsx';
import { Slider } from '../../kit/Slider.tsx';
import { clockOf } from '../report/words.ts';
import { showResults } from '../../screens/replays/opening.ts';
import { useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { REPLAY_ICONS } from './icons.ts';
import { nameOfReel, ReelReport } from './ReelReport.tsx';
import { endScreening, play, seek, startScreening } from '../../replay/screening.ts';
import { useScreening, type Screening } from '../../replay/store.ts';
import styles from './Transport.module.css';

type Film = NonNullable<Screening['film']>;

const NEXT_SPEED = { 1: 2, 2: 4, 4: 1 } as const;

/** The controls of a replay or a rehearsal, where a player's orders would be. */
export function Transport() {
  const film = useScreening((screening) => screening.film);
  const isPlaying = useScreening((screening) => screening.isPlaying);
  const speed = useScreening((screening) => screening.speed);
  const [showsReport, setShowsReport] = useState(false);
  if (!film) return null;
  return (
    <Panel className={styles.transport} data-film={film.kind} aria-label={replayText(`kinds.${film.kind}`)}>
      {film.kind === 'replay' && <ReelPicker film={film} />}
      <Button
        icon={isPlaying ? ICONS.pause : ICONS.play}
        tone={isPlaying ? 'plain' : 'gold'}
        shortcut="proceed"
        aria-label={replayText(isPlaying ? 'transport.pause' : 'transport.play')}
        onClick={() => play(!isPlaying)}
      />
      <Scrubber film={film} />
      <Button
        help={replayText('transport.speed')}
        {...REPEATABLE}
        onClick={() => useScreening.setState({ speed: NEXT_SPEED[speed] })}
      >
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
      <Extra film={film} />
      <Button tone="gold" shortcut="back" onClick={leaveScreening}>
        {replayText(`transport.leave.${film.kind}`)}
      </Button>
      {showsReport && <ReelReport reels={film.reels} onClose={() => setShowsReport(false)} />}
    </Panel>
  );
}

/** From a replay, the way back leads to the list. */
function leaveScreening(): void {
  const kind = useScreening.getState().film?.kind;
  endScreening();
  if (kind === 'replay') openDialog('replays');
}

function Extra({ film }: { film: Film }) {
  const isLoading = useScreening((screening) => screening.isLoading);
  if (film.kind === 'rehearsal')
    return (
      <Button
        icon={ICONS.reroll}
        disabled={isLoading}
        help={replayText('rehearsal.againHelp')}
        onClick={() => void startScreening(film)}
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
        showResults(film.replay, null);
      }}
    />
  );
}

function ReelPicker({ film: { reels } }: { film: Film }) {
  const reel = useScreening((screening) => screening.reel);
  return (
    <>
      <Button
        className={styles.step}
        icon={REPLAY_ICONS.previous}
        disabled={reel === 0}
        aria-label={replayText('transport.previous')}
        {...REPEATABLE}
        onClick={() => seek(0, reel - 1)}
      />
      <Select
        label={replayText('transport.battle')}
        options={reels.map(nameOfReel)}
        chosen={reel}
        onChange={(chosen) => seek(0, chosen)}
      />
      <Button
        className={styles.step}
        icon={REPLAY_ICONS.next}
        disabled={reel === reels.length - 1}
        aria-label={replayText('transport.next')}
        {...REPEATABLE}
        onClick={() => seek(0, reel + 1)}
      />
    </>
  );
}

/** Each leak of the watched seat is a mark on it. */
function Scrubber({ film }: { film: Film }) {
  const { outcome } = useScreening(({ reel }) => at(film.reels, Math.min(reel, film.reels.length - 1)));
  const tick = useScreening((screening) => Math.min(screening.tick, outcome.ticks));
  const watching = useMatch((match) => match.watching);
  const leaks = outcome.fields.flatMap((field) => field.leaks).filter(({ seat }) => seat === watching);
  const scrub = (to: number) => {
    play(false);
    seek(to);
  };
  return (
    <div className={styles.scrubber}>
      <Slider
        label={replayText('transport.time')}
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
