import { z } from 'zod';
import { colourSchema, paletteSchema } from './shapes.ts';
import { idSchema } from './terms.ts';

/** What the record counts of one seat's run. They are stored, so a change to the list is a change to its format. */
export const FACTS = [
  'lifeLost',
  'lifeLeft',
  'lastStands',
  'kills',
  'dealt',
  'rerolls',
  'merges',
  'salvage',
  'lures', // lured elites that it destroyed
  'objectives',
  'harderSites',
  // The most in any one battle
  'mostMachines',
  'topRank',
  'topTier',
  'mostItems',
  // On its last board
  'machines',
  'thirdRanks',
  'foundries',
  'fixed',
  'airborne', // hovers and flyers
  'refits',
  'signatures',
  'bonds',
  'layers', // of its deepest active bond
  'champion', // percent of its damage in the final assault that one machine dealt
  // For teammates
  'teammates',
  'gifts',
  'groupsTaken',
  'rescues',
] as const;
export type Fact = (typeof FACTS)[number];

/** A feat can also ask about the run as a whole. Yes is 1, `step` is 0 off the ladder, and `twists` are chosen ones. */
const RUN_FACTS = ['won', 'core', 'step', 'round', 'daily', 'twists'] as const;

const boundsSchema = z.partialRecord(z.enum([...RUN_FACTS, ...FACTS]), z.int().min(0));

/** It leaves `body`, which shows a machine's foundry, and `trim`, which shows its rank. */
const liverySchema = z.strictObject({
  kind: z.literal('livery'),
  paints: z.strictObject({
    accent: colourSchema,
    frame: colourSchema,
    steel: colourSchema,
    glow: colourSchema,
  }),
});
export type PlayerLivery = z.infer<typeof liverySchema>;

const beaconSchema = z.strictObject({ kind: z.literal('beacon'), shape: idSchema, paints: paletteSchema });
export type PlayerBeacon = z.infer<typeof beaconSchema>;

/** One run must meet all of its bounds, so no feat can be earned by playing more often. */
export const featSchema = z
  .strictObject({
    id: idSchema,
    least: boundsSchema,
    most: boundsSchema.default({}),
    unlocks: z.discriminatedUnion('kind', [liverySchema, beaconSchema]),
  })
  .refine(({ least }) => Object.values(least).some((bound) => bound > 0), {
    path: ['least'],
    error: 'ask for something, or a run in which nothing is done earns it',
  });
export type Feat = z.infer<typeof featSchema>;
