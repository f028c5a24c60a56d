/** A match is its setup and its inputs, each at the tick at which it was applied. */
import { z } from 'zod';
import { signaturesSchema } from '../workshop/signature.ts';
import { commandSchema } from './commands.ts';
import { LIMITS } from '../validation/limits.ts';
import { optionsSchema, seatSchema } from './options.ts';

/** The options' seed is the one that was played. */
export const setupSchema = z.object({
  options: optionsSchema,
  seats: z
    .array(
      z.object({ name: z.string(), kind: z.enum(['human', 'bot']), signatures: signaturesSchema.optional() }),
    )
    .max(LIMITS.seats),
});
export type Setup = z.infer<typeof setupSchema>;

export const handOverSchema = z.object({
  type: z.literal('handOver'),
  seat: seatSchema,
  kind: z.enum(['human', 'bot']),
  name: z.string(),
});
export const closeSeatSchema = z.object({ type: z.literal('closeSeat'), seat: seatSchema });

export const inputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), seat: seatSchema, command: commandSchema }),
  handOverSchema,
  closeSeatSchema,
]);
export type Input = z.infer<typeof inputSchema>;
