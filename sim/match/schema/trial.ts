import { z } from 'zod';
import { MEASURES, trialOrderSchema } from '../../../content/schema/trials.ts';
import { drawnTrialSchema, medalSchema, type TrialView } from '../../api/trial.ts';
import { faultsOfTrial } from '../../checks/trials.ts';
import type { References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export function trialSchemaOf(ids: References) {
  return tiedTo<TrialView>()(
    z
      .object({
        id: ids.trial,
        attempts: z.int().min(0),
        last: z.object({ medal: medalSchema, figures: z.record(z.enum(MEASURES), z.number()) }).nullable(),
        best: medalSchema,
        isRetrying: z.boolean(),
        drawn: drawnTrialSchema.optional(),
        orders: z.array(trialOrderSchema).optional(),
      })
      .refine(
        ({ id, drawn }) =>
          drawn ? faultsOfTrial(ids.ruleset, drawn).length === 0 : ids.ruleset.trials.find(id),
        { path: ['drawn'], error: 'the ruleset cannot play it' },
      ),
  );
}
