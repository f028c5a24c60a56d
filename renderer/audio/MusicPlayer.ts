import type { ScoreName } from '../../assets/sounds/index.ts';
import { DANGERS, type Danger, type Line, type Score } from '../../content/schema/sounds.ts';
import { barSeconds, composeBar, linesAt } from './compose.ts';
import type { Mixer } from './Mixer.ts';
import { shownSounds } from './shownSounds.ts';

/** A bar is handed to the mixer this long before it is due, so that a slow frame leaves no gap. */
const LEAD_SECONDS = 1.5;
/** The old piece fades in this gap before the new one. */
const GAP_SECONDS = 0.4;
/** In a battle, layers stay this long after their danger has passed, so that they do not come and go with each enemy. */
const HOLD_SECONDS = 4;

export interface Cue {
  score: ScoreName;
  danger: Danger;
}

interface Bar {
  index: number;
  start: number;
  /** Those that the mixer has been given. */
  lines: Set<Line>;
}

interface Piece {
  score: Score;
  seed: string;
  /** The bars that have been handed over, and are not yet at their end. */
  bars: Bar[];
  next: { index: number; start: number };
}

/** Keeps the mixer supplied with a score. A layer joins on the next note when the danger rises, and leaves at the end of a bar. */
export class MusicPlayer {
  readonly #mixer: Mixer;
  #piece: Piece | null = null;
  #held: { danger: Danger; until: number } = { danger: DANGERS.calm, until: 0 };

  constructor(mixer: Mixer) {
    this.#mixer = mixer;
  }

  /** To be called at least once a second. With no cue, it falls silent. */
  async scheduleAhead(cue: Cue | null, time: number): Promise<void> {
    const score = cue && shownSounds().music[cue.score];
    if (score !== (this.#piece?.score ?? null)) {
      this.#mixer.endPiece(time);
      const next = { index: 0, start: time + GAP_SECONDS };
      this.#piece = score && { score, seed: `${cue?.score} ${time}`, bars: [], next };
    }
    const piece = this.#piece;
    if (!piece || !cue) return;
    const before = this.#held.danger;
    const danger = this.#hold(cue.danger, time);
    const lines = linesAt(piece.score, danger);
    const seconds = barSeconds(piece.score);

    piece.bars = piece.bars.filter(({ start }) => start + seconds > time);
    const bars = danger > before ? [...piece.bars] : [];
    if (piece.next.start <= time + LEAD_SECONDS) {
      const bar = {
        index: piece.next.index,
        start: Math.max(piece.next.start, time),
        lines: new Set<Line>(),
      };
      piece.next = { index: bar.index + 1, start: bar.start + seconds };
      piece.bars.push(bar);
      bars.push(bar);
    }
    await Promise.all(bars.flatMap((bar) => this.#add(lines, bar, piece, time)));
  }

  #hold(danger: Danger, time: number): Danger {
    if (danger === DANGERS.calm || danger >= this.#held.danger || time >= this.#held.until)
      this.#held = { danger, until: time + HOLD_SECONDS };
    return this.#held.danger;
  }

  /** Plays what is left of a bar, in those of the lines that it lacks. A bar never has two tunes. */
  #add(wanted: Line[], bar: Bar, { score, seed }: Piece, time: number): Promise<void>[] {
    const hasTune = [...bar.lines].some(({ plays }) => plays === 'tune');
    const lines = wanted.filter((line) => !bar.lines.has(line) && !(hasTune && line.plays === 'tune'));
    for (const line of lines) bar.lines.add(line);
    return composeBar({ ...score, lines }, seed, bar.index)
      .filter(({ delay = 0 }) => bar.start + delay >= time)
      .map((note) => this.#mixer.playNote(note, bar.start));
  }
}
