import type { Vector3Like } from 'three';

/** More than this many flashes a second can set off a seizure. */
export const MOST_FLASHES_A_SECOND = 3;

/** Flashes that begin within one step of time are seen as one. */
const STEPS_A_SECOND = 20;

interface Flash {
  x: number;
  y: number;
  z: number;
  radius: number;
  step: number;
}

/** Sees to it that no place on the field flashes too often, whatever happens there and however fast the battle runs. */
export class FlashLimiter {
  #recent: Flash[] = [];
  #sweptAt = 0;
  readonly #steps = new Set<number>();

  /**
   * Asks for a flash `delay` after `now`, both in real seconds, and counts it if it is allowed.
   * It is refused if `most` others would touch it within a second.
   */
  admit({ x, y, z }: Vector3Like, radius: number, now: number, delay: number, most: number): boolean {
    this.#sweep(Math.floor(now * STEPS_A_SECOND));
    const step = Math.floor((now + delay) * STEPS_A_SECOND);
    this.#steps.clear();
    for (const other of this.#recent) {
      if (other.step === step || Math.abs(other.step - step) > STEPS_A_SECOND + 1) continue;
      const apart = (other.x - x) ** 2 + (other.y - y) ** 2 + (other.z - z) ** 2;
      if (apart < (other.radius + radius) ** 2 && this.#steps.add(other.step).size >= most) return false;
    }
    this.#recent.push({ x, y, z, radius, step });
    return true;
  }

  #sweep(step: number): void {
    if (step === this.#sweptAt) return;
    this.#sweptAt = step;
    this.#recent = this.#recent.filter((flash) => flash.step >= step - STEPS_A_SECOND - 1);
  }
}
