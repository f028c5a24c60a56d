import { z } from 'zod';
import { idSchema } from './terms.ts';

/** The `data` of `pack.json`. */
export const manifestSchema = z.object({
  id: idSchema,
  name: z.string().trim().min(1).max(60),
  description: z.string().max(500).optional(),
  author: z.string().max(100).optional(),
  /** The maker's own label, such as "1.2". Packs are told apart by their hashes. */
  version: z.string().max(30).optional(),
  /** The ids of the packs that must be applied before this one. */
  needs: z.array(idSchema).max(16).default([]),
});
export type PackManifest = z.infer<typeof manifestSchema>;

const changeSchema = z.strictObject({
  /** A kind of entry, or `tuning`, `plans`, `shapes`, `colours`, `icons`, `sounds` or `text`. */
  kind: z.string(),
  id: z.string(),
  change: z.enum(['added', 'changed', 'removed']),
  /** Those that were changed. */
  fields: z.array(z.string()),
});
export type PackChange = z.infer<typeof changeSchema>;

/** Where a ruleset lists the packs that made it. The game's own has no such file. */
export const APPLIED_PACKS_FILE = 'packs.json';

export const appliedPacksSchema = z
  .array(
    z.strictObject({
      id: idSchema,
      name: manifestSchema.shape.name,
      hash: z.hash('sha256'),
      changes: z.array(changeSchema),
    }),
  )
  .default([]);
export type AppliedPack = z.infer<typeof appliedPacksSchema>[number];
