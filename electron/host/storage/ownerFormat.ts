/** How the owner's last port and tokens are stored. */
import { z } from 'zod';
import type { DocumentFormat } from '../../../sim/stored/documents.ts';

const ownerSchema = z.object({
  port: z.int().min(1).max(65_535),
  /** Only hashes, so that a copy of the data folder lets nobody in. The newest is last. */
  tokenHashes: z.array(z.string()),
});

export const OWNER: DocumentFormat<z.infer<typeof ownerSchema>> = {
  name: 'owner',
  schema: ownerSchema,
  upgrades: [],
};
