import { secondsOf, type Recipe } from '../../content/schema/sounds.ts';

const MOST_AT_ONCE = 2;
/** Two starts nearer than this are heard as one, only louder. */
const LEAST_GAP = 0.03;

/** Keeps a crowd from turning into a roar: a sound that is already playing twice is skipped. */
export class Polyphony {
  readonly #starts = new Map<Recipe, number[]>();

  /** Says whether the sound may start at that time, and if so counts it as playing. */
  admit(sound: Recipe, time: number): boolean {
    const playing = (this.#starts.get(sound) ?? []).filter((start) => start + secondsOf(sound) > time);
    if (playing.length >= MOST_AT_ONCE) return false;
    if (playing.some((start) => Math.abs(start - time) < LEAST_GAP)) return false;
    this.#starts.set(sound, [...playing, time]);
    return true;
  }
}
