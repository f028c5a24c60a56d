import type { TrialView } from '../../../sim/api/trial.ts';
import { useProgress } from '../../record/store.ts';

/** Of this match and of the record, which hears of a medal a moment later. */
export function useBestMedal({ id, best }: TrialView): number {
  return useProgress(({ medals }) => Math.max(best, medals.get(id) ?? 0));
}
