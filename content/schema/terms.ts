import { z } from 'zod';

export const idSchema = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,47}$/, 'use lower-case letters, digits and dashes');

/** A part's level, a unit's rank and an item's grade are the same scale. */
export const levelSchema = z.literal([1, 2, 3]);
export type Level = z.infer<typeof levelSchema>;

/** Of any amount or stat: far more than play reaches, and still a small integer to an engine. */
export const LARGEST = 1_000_000_000;
/** In tiles, of any radius: more than takes in a whole field. */
export const WIDEST = 128;

const boundedSchema = z.number().min(-LARGEST).max(LARGEST);

/** One value for all three levels, or one for each. */
export const levelledSchema = z.union([
  boundedSchema,
  z.tuple([boundedSchema, boundedSchema, boundedSchema]),
]);
export type Levelled = z.infer<typeof levelledSchema>;

export function atLevel(value: Levelled, level: Level): number {
  return typeof value === 'number' ? value : value[(level - 1) as 0 | 1 | 2];
}

export const tierSchema = z.int().min(1).max(6);
/** The least rounds to one tick. */
export const secondsSchema = z.number().min(0.02).max(600);
export const radiusSchema = z.number().positive().max(WIDEST);
export const tileSchema = z.strictObject({ x: z.int().min(0).max(63), z: z.int().min(0).max(63) });

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'brutal'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The steps of the ladder that have a name. They are always open. */
export const NAMED_STEPS: Record<Difficulty, number> = { easy: 1, normal: 4, hard: 7, brutal: 10 };
export const TOP_STEP = 12;
export const stepNumberSchema = z.int().min(1).max(TOP_STEP);

export const DAMAGE_TYPES = ['kinetic', 'energy', 'true'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** In the order that settles which gauge a unit shows. */
export const ELEMENTS = ['shock', 'corrosion', 'burn', 'decay'] as const;
export type Element = (typeof ELEMENTS)[number];

export const STATUSES = [
  'stun', // does nothing
  'slow', // moves at half speed
  'chill', // moves and fires slower; chilled again, it freezes
  'freeze', // does nothing
  'silence', // casts no skill
  'fear', // backs away and holds its fire
  'shred', // has half its armour
  'shield', // absorbs damage; given by the shield action
  'hidden', // can be targeted only while blocked or revealed; blasts still find it
  'camouflage', // cannot be targeted from farther than the next tile; blasts still find it
  'revealed', // cancels hidden and camouflage
  'blight', // loses health each second, and passes the blight to its neighbours
  'pinned', // cannot move
  'panic', // darts about inside its tile
  'soaked', // takes more shock build-up
  'sliding', // is pushed and pulled farther
  'covered', // takes less from ranged weapons that are not lobbed
] as const;
export type Status = (typeof STATUSES)[number];

export const BODY_STATS = [
  'health',
  'armour',
  'resistance', // percent, against energy
  'block',
  'speed', // tiles a second
  'move', // move points
  'capacity',
  'recharge', // charge a second
  'upkeep', // charge a second
  'pierce', // percent of the target's armour and resistance that it ignores
  'vulnerability', // percent more damage taken; negative for less
  'share', // percent of damage taken that is passed to the friends beside it
  'elementResistance', // percent less build-up taken; negative for more
  'redeploy', // seconds as a wreck
] as const;
export type BodyStat = (typeof BODY_STATS)[number];

/** Each weapon has its own value of these, and a modifier reaches all of a unit's weapons. */
export const WEAPON_STATS = ['attack', 'interval', 'range', 'splash'] as const;
export type WeaponStat = (typeof WEAPON_STATS)[number];

/** `kineticAttack` and `energyAttack` modify the attack of weapons of that type only. */
export const STATS = [...BODY_STATS, ...WEAPON_STATS, 'kineticAttack', 'energyAttack'] as const;
export type Stat = (typeof STATS)[number];

export const BETTER_WHEN_LOWER: readonly Stat[] = ['interval', 'upkeep', 'vulnerability', 'redeploy'];

/** What a family of the Rust asks of a board. */
export const QUESTIONS = ['air', 'armour', 'swarm', 'stealth', 'elements', 'siege'] as const;
export type Question = (typeof QUESTIONS)[number];

export const SQUARE_TYPES = ['ground', 'hole', 'obstacle', 'perch'] as const;
export type SquareType = (typeof SQUARE_TYPES)[number];

export const BIOMES = ['meadow', 'desert', 'snow', 'ash'] as const;
export type Biome = (typeof BIOMES)[number];
