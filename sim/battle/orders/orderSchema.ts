import { z } from 'zod';
import { idSchema, tileSchema } from '../../../content/schema/terms.ts';

/** Tiles are on the field that the unit is on. `unit` is its id in that field's frames. */
export const orderSchemas = [
  z.strictObject({ type: z.literal('orderMove'), unit: z.int().positive(), to: tileSchema }),
  z.strictObject({ type: z.literal('orderArt'), art: idSchema, unit: z.int().positive(), at: tileSchema }),
] as const;

export type Order = z.infer<(typeof orderSchemas)[number]>;
