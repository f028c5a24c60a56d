import { z } from 'zod';
import { MEASURES } from '../../../content/schema/trials.ts';
import { medalSchema, type TrialView } from '../../api/trial.ts';
import type { References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export function trialSchemaOf(ids: References) {
  return tiedTo<TrialView>()(
    z.object({
      id: ids.trial,
      attempts: z.int().min(0),
      last: z.object({ medal: medalSchema, figures: z.record(z.enum(MEASURES), z.number()) }).nullable(),
      best: medalSchema,
      isRetrying: z.boolean(),
    }),
  );
}
