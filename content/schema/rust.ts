/** What a player is up against: the Rust, its wardens and bosses, and the objectives that it sets. */
import { z } from 'zod';
import { effectsSchema } from './effects.ts';
import { buildShape } from './roster.ts';
import { BIOMES, QUESTIONS, idSchema } from './terms.ts';
import { runEffectsSchema } from './runEffects.ts';
import { pairRuleSchema } from './pairRule.ts';

export const familySchema = z.strictObject({
  id: idSchema,
  question: z.enum(QUESTIONS),
});
export type Family = z.infer<typeof familySchema>;

export const enemySchema = z.strictObject({
  ...buildShape,
  family: idSchema,
  elite: z.boolean().default(false),
  /** What it takes from a wave's budget. The plainest enemy of the first round is 1. */
  threat: z.number().min(0.1).max(1000),
  /** The first round of a full run in which waves hold it. Left out, it only comes by a summon or a bounty. */
  fromRound: z.int().min(1).optional(),
  /** It is followed by these, as an alpha is by its pack. */
  escort: z.strictObject({ enemy: idSchema, count: z.int().positive().max(12) }).optional(),
  /** Each one that is destroyed drops this item, one of its own parts. Marked salvage is in `refits`. */
  salvage: idSchema.optional(),
  effects: effectsSchema.default([]),
});
export type Enemy = z.infer<typeof enemySchema>;

export const bossSchema = z.strictObject({
  ...buildShape,
  family: idSchema,
  /** Met in the hidden core, and never in the final assault. */
  hidden: z.boolean().default(false),
  effects: effectsSchema.default([]),
  /** A phase begins when the boss bar falls to `below` percent: its effects are added, and its `start` effects fire. */
  phases: z
    .array(z.strictObject({ below: z.int().min(1).max(99), effects: effectsSchema.min(1) }))
    .min(1)
    .max(8),
  /** It applies on a pair field with both halves taken. */
  pairRule: pairRuleSchema.optional(),
});
export type Boss = z.infer<typeof bossSchema>;

/** `id` names the elite that ends an act in this biome. */
export const wardenSchema = z.strictObject({ id: idSchema, biome: z.enum(BIOMES) });
export type Warden = z.infer<typeof wardenSchema>;

/** Its `gain` effects are its pay. */
const objectiveShape = { id: idSchema, runEffects: runEffectsSchema.min(1) };

export const objectiveSchema = z.discriminatedUnion('kind', [
  /** A nest stands on the board, and a thief runs from the beacon to a gate. It is met if `enemy` is destroyed. */
  z.strictObject({
    ...objectiveShape,
    kind: z.enum(['nest', 'thief']),
    enemy: idSchema,
    /** Its strength, in percent of the round's wave. */
    threatPercent: z.int().positive(),
  }),
  /** So many of the wave's groups go to the outpost first. It is met if at most `withstands` enemies get there. */
  z.strictObject({
    ...objectiveShape,
    kind: z.literal('outpost'),
    groups: z.int().positive(),
    withstands: z.int().min(0),
  }),
]);
export type Objective = z.infer<typeof objectiveSchema>;
