/** What a player can own: recruits, their summons, bonds, items, doctrines, event cards and arts. */
import { z } from 'zod';
import { effectsSchema, grantsSchema, stepsSchema } from './effects.ts';
import { MOST_PARTS } from './parts.ts';
import { runEffectsSchema } from './runEffects.ts';
import { idSchema, radiusSchema, tierSchema } from './terms.ts';

const effects = effectsSchema.default([]);
const runEffects = runEffectsSchema.default([]);
const grants = grantsSchema.default([]);

/** A blueprint whose parts all take their level from the unit's rank. */
export const buildShape = { id: idSchema, chassis: idSchema, parts: z.array(idSchema).max(MOST_PARTS) };

export const unitSchema = z.strictObject({
  ...buildShape,
  tier: tierSchema,
  foundry: idSchema,
  roles: z.array(idSchema).min(1).max(2),
  trait: z.strictObject({ effects, runEffects }),
  /** A summon that the player positions. It deploys at battle start and each time this unit casts. */
  placedSummon: idSchema.optional(),
});
export type Recruit = z.infer<typeof unitSchema>;

export const summonSchema = z.strictObject({
  ...buildShape,
  /** Whose colours it wears. */
  foundry: idSchema,
  /** No friendly effect can target it, and it has no element gauges. */
  apart: z.boolean().default(false),
  effects,
});
export type Summon = z.infer<typeof summonSchema>;

export const bondSchema = z.strictObject({
  id: idSchema,
  kind: z.enum(['foundry', 'role']),
  countsBench: z.boolean().default(false),
  /** Every step that is reached applies. An `exact` step applies at that count only. */
  steps: z
    .array(
      z.strictObject({ members: z.int().positive(), exact: z.boolean().default(false), grants, runEffects }),
    )
    .min(1)
    .max(12),
});
export type Bond = z.infer<typeof bondSchema>;

/** A loose part: `id` names an armour, battery, augment or weapon. */
export const itemSchema = z.strictObject({
  id: idSchema,
  /** The shop level from which it is offered. */
  tier: tierSchema,
  price: z.int().min(1).max(4),
  /** Where it comes from, if it is never sold. */
  origin: z.strictObject({ kind: z.enum(['bond', 'doctrine', 'card', 'enemy']), id: idSchema }).optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** A part that a run can put on the rack: `id` names a weapon, a skill or an augment. */
export const refitSchema = z.strictObject({
  id: idSchema,
  /** The shop level from which it is sold. Of an enemy's salvage, the highest is the richest. */
  tier: tierSchema,
  /** It is scrapped for half. */
  price: z.int().min(2).max(6),
  /** The Rust's part of which it is the player's version. Such a part is salvaged, and never sold. */
  from: idSchema.optional(),
});
export type RefitEntry = z.infer<typeof refitSchema>;

const sharedSchema = z.strictObject({
  /** The `team` takes in the owner. */
  with: z.enum(['teammates', 'team']),
  grants,
  runEffects,
});
export type Shared = z.infer<typeof sharedSchema>;

const teamShape = {
  /** It is offered only while more than one seat is open. */
  forTeams: z.literal(true).optional(),
  /** Each seat that these reach holds them as its own. */
  shared: sharedSchema.optional(),
};

export const doctrineSchema = z.strictObject({
  id: idSchema,
  life: z.int().min(20).max(45),
  grants,
  runEffects,
  ...teamShape,
});
export type Doctrine = z.infer<typeof doctrineSchema>;

export const EVENT_CARD_KINDS = ['bounty', 'supply', 'blackMarket', 'tactic', 'earthworks'] as const;

const CARD_KINDS = [
  ...EVENT_CARD_KINDS,
  'prize', // of an ordinary site
  'repair', // one is among every warden's prizes
  'relic', // of a warden, an objective or the harder site
  'bargain', // of a last stand: its grants last a few waves, and only its `gain` effects fire
] as const;

export const cardSchema = z.strictObject({
  id: idSchema,
  kind: z.enum(CARD_KINDS),
  /** The rounds of a full run in which it can be drafted. */
  rounds: z.strictObject({ from: z.int().min(1), to: z.int().min(1) }),
  /** Grants and run effects other than `gain` last for the rest of the run. */
  grants,
  runEffects,
  ...teamShape,
});
export type Card = z.infer<typeof cardSchema>;

export const artSchema = z.strictObject({
  id: idSchema,
  points: z.literal([1, 2]),
  /** Steps from the machine that it is cast through, which is the holder of its steps. */
  min: z.int().min(0),
  max: z.int().min(1),
  needsSight: z.boolean().default(true),
  /** The area around the aimed tile. In `steps`, a group with no radius uses it, and a strike, glyph or trap is placed there. */
  radius: radiusSchema,
  steps: stepsSchema,
});
export type Art = z.infer<typeof artSchema>;
