/** Late in a Skirmish all damage grows, so that no army outlasts the clock by mending. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { TICKS_PER_SECOND, toTicks } from '../../measures.ts';

/** By how much damage is raised at a tick of a Skirmish. It rises in steps of a second. */
export function overtimePercent({ battle: { overtime } }: Ruleset, now: number): number {
  const ticks = now - toTicks(overtime.afterSeconds);
  return ticks < 0 ? 0 : (Math.trunc(ticks / TICKS_PER_SECOND) + 1) * overtime.percentPerSecond;
}
