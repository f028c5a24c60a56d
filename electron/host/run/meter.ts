/** The debug figures of a run. A room has a meter only while someone looks at them. */
import { figuresOf, type DebugFigures } from '../../../sim/match/figures.ts';
import type { Run } from './run.ts';

/** Hashing a whole match is too slow to do for every frame. */
const REFRESH_MS = 500;

export class Meter {
  private figures: DebugFigures | null = null;
  private refreshedAt = 0;
  private ticks = 0;
  private spentMs = 0;

  timeTick(tick: () => void): void {
    const start = performance.now();
    tick();
    this.spentMs += performance.now() - start;
    this.ticks++;
  }

  /** A hash of the whole state would confirm a guess at a hidden army, so it is then of what a spectator sees. */
  read({ match, tick, views }: Run, hidesArmies: boolean): DebugFigures {
    if (this.figures && performance.now() - this.refreshedAt < REFRESH_MS) return this.figures;
    const shown = hidesArmies ? { state: views.of(null), seed: match.seed, battle: null } : match;
    this.figures = {
      ...structuredClone(figuresOf(shown, tick)),
      microsPerTick:
        this.ticks > 0
          ? Math.round((this.spentMs * 1000) / this.ticks)
          : (this.figures?.microsPerTick ?? null),
    };
    this.refreshedAt = performance.now();
    this.ticks = 0;
    this.spentMs = 0;
    return this.figures;
  }
}
