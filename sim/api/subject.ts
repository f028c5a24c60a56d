/** What a player can point at, to see its card. */
import { z } from 'zod';
import { idSchema } from '../../content/schema/terms.ts';
import { seatSchema } from './options.ts';

const id = z.int().positive();

/** A fighter is on the field that the member watches. */
export const subjectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('piece'), seat: seatSchema, piece: id }),
  z.strictObject({ kind: z.literal('fighter'), unit: id }),
  z.strictObject({ kind: z.literal('penned'), seat: seatSchema, enemy: idSchema }),
]);

export type Inspected = z.infer<typeof subjectSchema>;
