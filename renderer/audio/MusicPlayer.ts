import { sounds, type Mood } from '../../assets/sounds/index.ts';
import { barSeconds, composeBar } from './compose.ts';
import type { Mixer } from './Mixer.ts';

/** A bar is handed to the mixer this long before it is due, so that a slow frame leaves no gap. */
const LEAD_SECONDS = 1.5;
/** The old piece fades in this gap before the new one. */
const GAP_SECONDS = 0.4;

/** Keeps the mixer supplied with the music of a mood. */
export class MusicPlayer {
  readonly #mixer: Mixer;
  #piece: { mood: Mood; seed: string; bar: number; due: number } | null = null;

  constructor(mixer: Mixer) {
    this.#mixer = mixer;
  }

  /** To be called at least once a second. With no mood, it falls silent. */
  async scheduleAhead(mood: Mood | null, time: number): Promise<void> {
    if (mood !== (this.#piece?.mood ?? null)) {
      this.#mixer.endPiece(time);
      this.#piece = mood && { mood, seed: `${mood} ${time}`, bar: 0, due: time + GAP_SECONDS };
    }
    const piece = this.#piece;
    if (!piece || piece.due > time + LEAD_SECONDS) return;
    const score = sounds.music[piece.mood];
    const start = Math.max(piece.due, time);
    piece.due = start + barSeconds(score);
    const notes = composeBar(score, piece.seed, piece.bar++);
    await Promise.all(notes.map((note) => this.#mixer.playNote(note, start)));
  }
}
