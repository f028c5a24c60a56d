import { z } from 'zod';
import { inputSchema } from '../../../sim/api/input.ts';

const count = z.int().min(0);

/** An input that changed a match, as its journal holds it. */
export const entrySchema = z.object({
  /** How many inputs came before it. */
  index: count,
  tick: count,
  input: inputSchema,
  /** Absent for what a bot or the room did. */
  sender: z.object({ member: z.int(), id: z.int() }).optional(),
});
export type Entry = z.infer<typeof entrySchema>;
