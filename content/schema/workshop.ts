/** What designs cost, and the armies that ship with the game. */
import { z } from 'zod';
import { rangeSchema } from './parts.ts';
import { buildShape } from './roster.ts';
import { idSchema, levelSchema, levelledSchema, secondsSchema } from './terms.ts';

const rate = z.number().min(0);

/** What a part does beyond the stats that it gives. A skill's is for one cast a minute. */
const priceSchema = z.strictObject({
  points: levelledSchema.default(0),
  /** Percent of the design's offence and of its staying power. */
  offence: levelledSchema.default(0),
  staying: levelledSchema.default(0),
  /** Points for each 100 attack of its first weapon. */
  attack: levelledSchema.default(0),
  /** Points for each 100 capacity of all its batteries. */
  capacity: levelledSchema.default(0),
  /** On top of `repeats`, for each other machine with it. For a skill that charges its neighbours. */
  repeatPercent: rate.default(0),
  /** It moves its machine, or strikes anywhere on the field, so a fixed chassis with it pays in full. */
  reachesFar: z.boolean().default(false),
});

/** Points for each unit of a final stat, or the percent by which it raises its term. */
const ratesSchema = z.strictObject({
  damage: rate,
  byType: z.record(z.enum(['kinetic', 'energy', 'true', 'repair', 'recharge']), rate),
  rangePercent: rate,
  /** What is left of range's worth in each shape. */
  byShape: z.record(rangeSchema.shape.shape, rate),
  splashPercent: rate,
  piercePercent: rate,
  /** What is left of a weapon's worth if it hits only the ground, or only the air. */
  groundOnly: rate,
  airOnly: rate,
  /** These five are for each shot, as damage. */
  knockback: rate,
  stun: rate,
  shred: rate,
  batteryDamage: rate,
  buildUp: rate,
  health: rate,
  armourPercent: rate,
  block: rate,
  speed: rate,
  move: rate,
  /** These three are percents of offence and staying power. */
  speedPercent: rate,
  hoverPercent: rate,
  flightPercent: rate,
  /** The percent of its brain's price that a fixed chassis pays for each tile of range past the first, up to all of it. */
  fixedBrainPercent: rate,
  /** The percent of its offence and staying power that a fixed chassis pays, and how much more for each tile of range past the first. */
  fixedPercent: rate,
  fixedRangePercent: rate,
  capacity: rate,
  spareRecharge: rate,
  slot: rate,
  /** The percent of the charge for its shots that a skill has to do without. */
  shotChargePercent: rate,
  /** The percent of recharge that counts however high the upkeep, since a machine wakes from each brown-out. */
  leastChargePercent: rate,
  /** The percent of a weapon's fire that counts however little charge it gets, since effects draw on its attack too. */
  leastFirePercent: rate,
  /** The percent of recharge that counts for each weapon, since all of them fire as a machine wakes from a brown-out. */
  wakingChargePercent: rate,
  /** Parts that are priced as shares of one term multiply each other. This percent of what that adds is paid. */
  compoundPercent: rate,
});

export const workshopTuningSchema = z.strictObject({
  /** How long a battery must keep a weapon firing for its damage to count. */
  sustainSeconds: secondsSchema,
  rates: ratesSchema,
  /** The sum of the terms at which the curve doubles it. */
  doublingSum: z.number().positive(),
  prices: z.record(idSchema, priceSchema),
  /** What an army pays for machines that share a chassis, a weapon or a skill. */
  repeats: z.strictObject({
    /** A machine costs this percent more for each 1,000 that the others with the same part cost, up to the most. */
    percentPerThousand: rate,
    mostPercent: rate,
  }),
  /** A rating against waves uses these in place of the rates and prices above. */
  againstWaves: z.strictObject({
    rates: ratesSchema.exactPartial(),
    prices: z.record(idSchema, priceSchema),
  }),
  skirmish: z.strictObject({
    costCap: z.int().positive(),
    unitCap: z.int().positive(),
    limitSeconds: secondsSchema,
    placementSeconds: secondsSchema,
    arts: z.array(idSchema),
  }),
  testRange: z.strictObject({
    seconds: secondsSchema,
    dummyChassis: idSchema,
    dummyHealth: z.int().positive(),
    dummyArmour: rate,
    dummyResistance: rate,
  }),
});

/** The file's order is the ladder's. */
export const builtInArmySchema = z.strictObject({
  id: idSchema,
  /** A foundry, whose colours it wears. */
  paint: idSchema,
  squads: z
    .array(
      z.strictObject({
        chassis: buildShape.chassis,
        parts: buildShape.parts,
        level: levelSchema,
        /** By id: the chassis or the parts that are of another level. */
        levels: z.record(idSchema, levelSchema).default({}),
        /** [x, z] on the start zone, with x counted from the rear. */
        tiles: z.array(z.tuple([z.int().min(0), z.int().min(0)])).min(1),
      }),
    )
    .min(1),
});
export type BuiltInArmy = z.infer<typeof builtInArmySchema>;
