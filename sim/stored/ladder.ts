import { z } from 'zod';
import type { DocumentFormat } from './documents.ts';

/** The built-in armies that a player has beaten. */
export const LADDER: DocumentFormat<string[]> = { name: 'ladder', schema: z.array(z.string()), upgrades: [] };
