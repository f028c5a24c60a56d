import { z } from 'zod';
import { idSchema } from '../../content/schema/terms.ts';

/** A player's livery and beacon, each by the feat that unlocks it. No match knows of them. */
export const cosmeticsSchema = z.strictObject({ livery: idSchema.optional(), beacon: idSchema.optional() });
export type Cosmetics = z.infer<typeof cosmeticsSchema>;
