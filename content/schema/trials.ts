/** Puzzles: each has its own map, its own wave, the pieces to hold it with, and a solution. */
import { z } from 'zod';
import { mapSchema } from './maps.ts';
import { idSchema, levelSchema, secondsSchema, SQUARE_TYPES, tileSchema } from './terms.ts';

/** What an attempt is judged by. Less is better: leaks, the battle's length, damage taken and machines fielded. */
export const MEASURES = ['leaks', 'seconds', 'damage', 'machines'] as const;
export type Measure = (typeof MEASURES)[number];

const goalSchema = z.strictObject({ measure: z.enum(MEASURES), most: z.int().min(0) });

/** The rule that it teaches, or that a player drew it. */
const TOPICS = [
  'facing',
  'blocking',
  'range',
  'holes',
  'charge',
  'elements',
  'terrain',
  'stealth',
  'refits',
  'earthworks',
  'orders',
  'drawn',
] as const;

const idsSchema = z.array(idSchema).max(8).default([]);
const growthSchema = z.int().min(-90).max(10_000).default(0);

const groupSchema = z.strictObject({
  enemy: idSchema,
  count: z.int().min(1).max(30),
  gate: z.int().min(0).default(0),
  /** When its first member spawns, and the seconds between its members. */
  second: secondsSchema.default(1),
  gap: z.number().min(0).max(600).default(1),
});

const standSchema = z.strictObject({
  tile: tileSchema,
  facing: z.enum(['east', 'south', 'west', 'north']).default('east'),
});

/** `summon` is where its placed summon stands. */
const postSchema = standSchema.extend({ items: idsSchema, parts: idsSchema, summon: standSchema.optional() });

/** `machine` is an index into the trial's machines. Without `art`, it is told to move to the tile. */
export const trialOrderSchema = z.strictObject({
  second: z.number().min(0).max(600),
  machine: z.int().min(0),
  /** The order goes to that machine's placed summon. */
  bySummon: z.boolean().optional(),
  art: idSchema.optional(),
  tile: tileSchema,
});
export type TrialOrder = z.infer<typeof trialOrderSchema>;

/** The file's order is the list's. */
export const trialSchema = z.strictObject({
  id: idSchema,
  topic: z.enum(TOPICS),
  map: mapSchema.omit({ id: true }).extend({ gates: z.array(tileSchema).min(1).max(3) }),
  machines: z
    .array(z.strictObject({ unit: idSchema, rank: levelSchema.default(1) }))
    .min(1)
    .max(8),
  items: idsSchema,
  /** They lie on the rack. */
  parts: idsSchema,
  earthworks: z.array(z.enum(SQUARE_TYPES)).max(8).default([]),
  arts: idsSchema,
  wave: z.array(groupSchema).min(1).max(12),
  /** The percent by which the Rust is stronger than its parts make it. No round or difficulty adds to it. */
  growth: z.strictObject({ health: growthSchema, attack: growthSchema }).prefault({}),
  /** The battle's limit. */
  seconds: secondsSchema.default(60),
  /** Bronze, silver and gold. Each asks for those before it too. */
  medals: z.tuple([goalSchema, goalSchema, goalSchema]),
  /** It earns gold. */
  solution: z.strictObject({
    earthworks: z.array(tileSchema).max(8).default([]),
    /** By machine. Null leaves it on the bench. */
    posts: z.array(postSchema.nullable()).max(8),
    orders: z.array(trialOrderSchema).max(100).default([]),
  }),
});
export type Trial = z.infer<typeof trialSchema>;
export type Solution = Trial['solution'];

/** All that it takes to play a trial and to judge an attempt. */
export type TrialSetup = Omit<Trial, 'topic' | 'solution'>;
