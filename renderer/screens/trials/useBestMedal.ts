import type { TrialView } from '../../../sim/api/trial.ts';
import { trialKey } from '../../../sim/stored/record.ts';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';

/** Of this match and of the record, which hears of a medal a moment later. */
export function useBestMedal({ id, best }: TrialView): number {
  const key = trialKey({ id, pack: shownRuleset().packs.at(-1)?.id });
  return useProgress(({ medals }) => Math.max(best, medals.get(key) ?? 0));
}
