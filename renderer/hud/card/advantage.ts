import { BETTER_WHEN_LOWER } from '../../../content/schema/terms.ts';
import type { Chain, FinalStat } from '../../../sim/blueprint/stats.ts';

/** How a value compares with the unit's base. Null when they are equal. */
export function advantageOf(stat: FinalStat, { base, value }: Chain): 'better' | 'worse' | null {
  if (value === base) return null;
  return value < base === BETTER_WHEN_LOWER.includes(stat) ? 'better' : 'worse';
}
