/** Slower than a screen that is held to 30 frames a second, as one on a low battery may be. */
const LATE_MS = 38;
/** A judgement takes this long, and at least so many frames, so that no stall or busy second sways it. */
const SAMPLE = { ms: 4000, frames: 8 };
const LATE_SHARE = 0.7;

/** Says when most frames have been late for a while. */
export class LateFrames {
  #sample: { ms: number; frames: number; late: number } | null = null;

  /** Takes the time since the frame before. */
  note(ms: number): boolean {
    const sample = this.#sample;
    if (!sample) {
      this.#sample = { ms: 0, frames: 0, late: 0 };
      return false;
    }
    sample.ms += ms;
    sample.frames++;
    if (ms > LATE_MS) sample.late++;
    if (sample.ms < SAMPLE.ms || sample.frames < SAMPLE.frames) return false;
    this.rest();
    return sample.late >= sample.frames * LATE_SHARE;
  }

  /** The wait for the next frame will say nothing of speed: the scene is at rest, or the tab is hidden. */
  rest(): void {
    this.#sample = null;
  }
}
