import { z } from 'zod';
import { idSchema } from './terms.ts';

export const expeditionTuningSchema = z.strictObject({
  defaultDoctrine: idSchema,
  startingArts: z.array(idSchema),
});
export type ExpeditionTuning = z.infer<typeof expeditionTuningSchema>;
