import { z } from 'zod';
import { effectsSchema, selectorSchema, stepsSchema } from './effects.ts';
import { runEffectsSchema } from './runEffects.ts';
import {
  DAMAGE_TYPES,
  ELEMENTS,
  LARGEST,
  QUESTIONS,
  STATS,
  idSchema,
  levelSchema,
  levelledSchema,
  secondsSchema,
} from './terms.ts';

export const SLOT_KINDS = ['weapon', 'battery', 'armour', 'augment', 'skill', 'brain'] as const;
export type SlotKind = (typeof SLOT_KINDS)[number];

export const LOCOMOTIONS = ['fixed', 'walker', 'hover', 'flyer'] as const;
export type Locomotion = (typeof LOCOMOTIONS)[number];

/** How a weapon's shots look and sound. */
export const VOICES = [
  'blade',
  'maul',
  'bite',
  'bullet',
  'cannon',
  'rail',
  'shell',
  'missile',
  'bomb',
  'laser',
  'arc',
  'flame',
  'frost',
  'acid',
  'void',
  'repair',
  'recharge',
] as const;
export type Voice = (typeof VOICES)[number];

/** Steps (|dx| + |dz|) from `min` to `max`, within a shape that turns with the facing. A maximum of 1 is melee. */
export const rangeSchema = z.strictObject({
  shape: z.enum(['line', 'lane', 'cone', 'ring', 'field']),
  min: z.int().min(0).default(0),
  max: z.int().min(1).max(128),
});
export type Range = z.infer<typeof rangeSchema>;

const modifierSchema = z.strictObject({
  stat: z.enum(STATS),
  flat: levelledSchema.optional(),
  percent: levelledSchema.optional(),
});

const common = {
  id: idSchema,
  /** Players may fit it in a design of their own. */
  open: z.boolean().default(false),
  /** The wave panel names a machine with this part as an answer to these. */
  answers: z.array(z.enum(QUESTIONS)).default([]),
  weight: z.int().min(0).max(LARGEST),
  upkeep: levelledSchema.default(0),
  modifiers: z.array(modifierSchema).max(STATS.length).default([]),
  effects: effectsSchema.default([]),
  runEffects: runEffectsSchema.default([]),
};

const chassisSchema = z.strictObject({
  ...common,
  kind: z.literal('chassis'),
  locomotion: z.enum(LOCOMOTIONS),
  health: levelledSchema,
  speed: levelledSchema,
  move: levelledSchema,
  block: levelledSchema,
  /** The most that the other parts may weigh. */
  weightLimit: z.int().positive(),
  slots: z.record(z.enum(SLOT_KINDS), z.int().min(0).max(4)),
  /** Tiles across. */
  size: z.literal([1, 3]).default(1),
});

const weaponSchema = z.strictObject({
  ...common,
  kind: z.literal('weapon'),
  voice: z.enum(VOICES),
  /** Repair and recharge beams are aimed at friends. */
  type: z.enum([...DAMAGE_TYPES, 'repair', 'recharge']),
  attack: levelledSchema,
  interval: levelledSchema,
  range: rangeSchema,
  shotCost: levelledSchema,
  /** Needs no sight. */
  lobbed: z.boolean().default(false),
  /** Melee never hits flyers, whatever this says. */
  hits: z.enum(['any', 'ground', 'air']).default('any'),
  /** A radius. 1.5 is the 3×3 tiles around the target. */
  splash: levelledSchema.default(0),
  /** Force, as in the push action. */
  knockback: levelledSchema.default(0),
  /** Seconds of each status. */
  stun: levelledSchema.default(0),
  shred: levelledSchema.default(0),
  batteryDamage: levelledSchema.default(0),
  buildUp: z.strictObject({ element: z.enum(ELEMENTS), amount: levelledSchema }).optional(),
  /** The unit halts this long before each shot, and a stun meanwhile spoils it. */
  windUp: secondsSchema.optional(),
  /** Shots in one life. */
  ammunition: z.int().positive().optional(),
  /** Tiles a second of a shot that homes on its target. Without it or `fuse`, a shot lands at once. */
  homing: z.number().min(0.1).max(1000).optional(),
  /** The shot marks the target's spot and lands there this much later. */
  fuse: secondsSchema.optional(),
});

const skillSchema = z.strictObject({
  ...common,
  kind: z.literal('skill'),
  cost: levelledSchema,
  /** Counted from the end of a channel. Never less than a second. */
  cooldown: secondsSchema.optional(),
  /** The skill waits until this selects someone. Left out, it waits until its first step would change something. */
  needs: selectorSchema.optional(),
  steps: stepsSchema,
});

export const TARGETINGS = ['nearest', 'first', 'weakest', 'strongest', 'air'] as const;
export type Targeting = (typeof TARGETINGS)[number];

/** `march` is the Rust's way to the beacon. `shadow` flies over the most threatening enemy on the field. */
export const MOVEMENTS = ['hold', 'guard', 'advance', 'kite', 'escort', 'march', 'shadow'] as const;
export type Movement = (typeof MOVEMENTS)[number];

const brainSchema = z.strictObject({
  ...common,
  kind: z.literal('brain'),
  targeting: z.enum(TARGETINGS),
  movement: z.enum(MOVEMENTS),
  /** A marcher stops this many steps short of the beacon. */
  standoff: z.int().positive().optional(),
});

export const partSchema = z.discriminatedUnion('kind', [
  chassisSchema,
  weaponSchema,
  z.strictObject({
    ...common,
    kind: z.literal('battery'),
    capacity: levelledSchema,
    recharge: levelledSchema,
  }),
  z.strictObject({
    ...common,
    kind: z.literal('armour'),
    armour: levelledSchema.default(0),
    resistance: levelledSchema.default(0),
  }),
  z.strictObject({ ...common, kind: z.literal('augment') }),
  skillSchema,
  brainSchema,
]);
export type Part = z.infer<typeof partSchema>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;

const fittingSchema = z.strictObject({ part: idSchema, level: levelSchema });
export type Fitting = z.infer<typeof fittingSchema>;

export const MOST_PARTS = 24;

/** A chassis and the parts in its slots. */
export const blueprintSchema = z.strictObject({
  chassis: fittingSchema,
  parts: z.array(fittingSchema).max(MOST_PARTS),
});
export type Blueprint = z.infer<typeof blueprintSchema>;
