/** A run that was saved before there was a ladder is on its difficulty's own step, with no twist. */
import { z } from 'zod';
import { DIFFICULTIES, NAMED_STEPS } from '../../../content/schema/terms.ts';

const savedSchema = z.looseObject({ difficulty: z.enum(DIFFICULTIES), step: z.undefined().optional() });

/** Any other state comes back as it is. */
export function withStep(state: unknown): unknown {
  const saved = savedSchema.safeParse(state).data;
  if (!saved) return state;
  return { ...saved, step: NAMED_STEPS[saved.difficulty], twists: [], daily: null, scoreToBeat: null };
}
