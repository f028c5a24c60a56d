/** How a player's designs and armies are stored. */
import { z } from 'zod';
import { armySchema } from '../workshop/army.ts';
import { designSchema } from '../workshop/design.ts';
import { signatureSchema } from '../workshop/signature.ts';
import type { DocumentFormat } from './documents.ts';

export const entryIdSchema = z.string().min(1).max(64);

const storedDesignSchema = z.strictObject({
  id: entryIdSchema,
  design: designSchema,
  signature: signatureSchema.optional(),
});
export type StoredDesign = z.infer<typeof storedDesignSchema>;

const storedArmySchema = z.strictObject({ id: entryIdSchema, army: armySchema });
export type StoredArmy = z.infer<typeof storedArmySchema>;

/** Work in progress is stored too, so an entry need not be buildable. */
export const DESIGNS: DocumentFormat<StoredDesign[]> = {
  name: 'designs',
  schema: z.array(storedDesignSchema),
  upgrades: [],
};

export const ARMIES: DocumentFormat<StoredArmy[]> = {
  name: 'armies',
  schema: z.array(storedArmySchema),
  upgrades: [],
};
