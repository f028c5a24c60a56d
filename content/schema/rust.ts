/** What a player is up against: the Rust, its bosses, and the maps that it crosses. */
import { z } from 'zod';
import { effectSchema } from './effects.ts';
import { buildShape } from './roster.ts';
import { BIOMES, idSchema } from './terms.ts';

export const familySchema = z.strictObject({
  id: idSchema,
  /** What it asks of a board. */
  question: z.enum(['air', 'armour', 'swarm', 'stealth', 'elements', 'siege']),
});
export type Family = z.infer<typeof familySchema>;

export const enemySchema = z.strictObject({
  ...buildShape,
  family: idSchema,
  elite: z.boolean().default(false),
  /** What it takes from a wave's budget. The plainest enemy of the first round is 1. */
  threat: z.number().positive(),
  /** The first round of a full run in which waves hold it. Left out, it only comes by a summon or a bounty. */
  fromRound: z.int().min(1).optional(),
  /** It is followed by these, as an alpha is by its pack. */
  escort: z.strictObject({ enemy: idSchema, count: z.int().positive() }).optional(),
  /** An elite drops this item, which is one of its own parts. */
  salvage: idSchema.optional(),
  effects: z.array(effectSchema).default([]),
});
export type Enemy = z.infer<typeof enemySchema>;

export const bossSchema = z.strictObject({
  ...buildShape,
  family: idSchema,
  /** Met in the hidden core, and never in the final assault. */
  hidden: z.boolean().default(false),
  effects: z.array(effectSchema).default([]),
  /** A phase begins when the boss bar falls to `below` percent: its effects are added, and its `start` effects fire. */
  phases: z
    .array(z.strictObject({ below: z.int().min(1).max(99), effects: z.array(effectSchema).min(1) }))
    .min(1),
});
export type Boss = z.infer<typeof bossSchema>;

const MAX_MAP_SIZE = 64;

export const rowsSchema = z
  .array(
    z
      .string()
      .min(1)
      .max(MAX_MAP_SIZE)
      .regex(/^[.o#^]*$/, 'a row holds only . o # and ^'),
  )
  .min(1)
  .max(MAX_MAP_SIZE)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'all rows must be equally long');

export const mapSchema = z.strictObject({
  id: idSchema,
  biome: z.enum(BIOMES),
  rows: rowsSchema,
  /** The row of the beacon on the west edge, and of each gate on the east edge. */
  beacon: z.int().min(0),
  gates: z.array(z.int().min(0)).length(3),
});
export type GameMap = z.infer<typeof mapSchema>;
