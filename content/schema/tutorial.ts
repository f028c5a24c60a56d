/** The ordinary solo run whose first rounds are coached. It changes no rule. */
import { z } from 'zod';
import { RUN_LENGTHS } from './expeditionTuning.ts';
import { DIFFICULTIES, idSchema } from './terms.ts';

export const tutorialSchema = z.strictObject({
  /** Its seed must let every lesson be done in its round. */
  run: z.strictObject({
    seed: z.string().min(1),
    difficulty: z.enum(DIFFICULTIES),
    length: z.enum(RUN_LENGTHS),
    doctrine: idSchema,
  }),
  /** The starting art with which orders are taught. */
  art: idSchema,
});
