/** The debug figures of a run. A room has a meter only while someone looks at them. */
import { figuresOf } from '../../../sim/match/figures.ts';
import type { DebugFigures } from '../../../sim/protocol/messages.ts';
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

  read({ match, tick }: Run): DebugFigures {
    if (this.figures && performance.now() - this.refreshedAt < REFRESH_MS) return this.figures;
    this.figures = {
      ...structuredClone(figuresOf(match, tick)),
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
