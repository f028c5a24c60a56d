/** What can happen between battles. */
import { z } from 'zod';
import { SQUARE_TYPES, idSchema, levelledSchema, tierSchema } from './terms.ts';

/** Standing numbers of a seat, which the `perk` action raises or lowers. */
export const PERKS = [
  'boardSlots',
  'shopSlots',
  'itemSlots', // in the shop
  'income',
  'carry', // credits kept from round to round
  'rerollCost',
  'upgradeCost',
  'itemCost',
  'sellValue',
  'leakCap', // the most life that one round can cost
] as const;
export type Perk = (typeof PERKS)[number];

/** A number, or `amount` for each `per` of something that the seat has. */
const runAmountSchema = z.union([
  levelledSchema,
  z.strictObject({
    amount: levelledSchema,
    each: z.enum(['member', 'layer', 'credit', 'item', 'activeBond', 'benchUnit', 'shopLevel', 'leak']),
    /** Which bond's members or layers are counted. */
    bond: idSchema.optional(),
    per: z.int().positive().optional(),
    most: z.int().positive().optional(),
  }),
]);
export type RunAmount = z.infer<typeof runAmountSchema>;

const runActionSchema = z.discriminatedUnion('act', [
  z.strictObject({ act: z.enum(['credits', 'life', 'freeRerolls']), amount: runAmountSchema }),
  /** Gives back this percent of the seat's starting life, up to its most. It works at 0 too. */
  z.strictObject({ act: z.literal('repairBeacon'), percent: z.int().min(1).max(100) }),
  /** Without `bond`: each active bond of the seat. */
  z.strictObject({ act: z.literal('layers'), bond: idSchema.optional(), amount: runAmountSchema }),
  /** The layers of each inactive bond move to the largest active foundry: the one with the most members. */
  z.strictObject({ act: z.literal('gatherLayers') }),
  /** Each active foundry gains up to `most` layers, as far as the seat's highest bond. */
  z.strictObject({ act: z.literal('matchLayers'), most: z.int().positive() }),
  /** Under `always` only. */
  z.strictObject({ act: z.literal('perk'), perk: z.enum(PERKS), amount: levelledSchema }),
  /** One of `from`; without it, a random item that is for sale. */
  z.strictObject({
    act: z.literal('item'),
    from: z.array(idSchema).min(1).optional(),
    tier: tierSchema.optional(),
  }),
  /** A random recruit. Without `tier`, of the shop's level. */
  z.strictObject({ act: z.literal('recruit'), tier: tierSchema.optional(), bond: idSchema.optional() }),
  /** A random recruit of the largest active foundry, at the shop's level. */
  z.strictObject({ act: z.literal('reinforce') }),
  /** A random one of the parts that are salvaged from the Rust. */
  z.strictObject({ act: z.literal('salvage') }),
  /** Another copy of a random rank 1 unit that the seat owns. */
  z.strictObject({ act: z.literal('copy') }),
  /** Without `art`, a random one that the seat lacks. */
  z.strictObject({ act: z.literal('art'), art: idSchema.optional() }),
  z.strictObject({ act: z.literal('upgradeShop') }),
  /** The seat picks one of so many relics. */
  z.strictObject({ act: z.literal('relic'), choices: z.int().min(1).max(4) }),
  /** The wearer becomes a random unit one tier higher, and the item is used up. */
  z.strictObject({ act: z.literal('mutate') }),
  /** Extra enemies in the seat's next battles, each worth `credits`. */
  z.strictObject({
    act: z.literal('bounty'),
    enemy: idSchema,
    count: z.int().min(1).max(12),
    battles: z.int().min(1).max(3),
    credits: z.int().positive(),
  }),
  /** The player reshapes that many tiles of their board. */
  z.strictObject({
    act: z.literal('earthworks'),
    square: z.enum(SQUARE_TYPES),
    count: z.int().min(1).max(4),
  }),
]);
export type RunAction = z.infer<typeof runActionSchema>;

export const RUN_TRIGGERS = [
  'gain', // a doctrine or card was picked, or an objective met
  'always',
  'buy', // a unit's trait: it was bought; otherwise any unit was
  'sell', // a unit's trait: it was sold; otherwise any unit was
  'buyOther', // another unit was bought
  'sellOther',
  'buyItem',
  'scrap', // a loose part was sold
  'salvage', // a battle yielded a part
  'reroll',
  'upgrade',
  'merge',
  'prepStart',
  'prepEnd',
  'battleEnd',
  'cleanRound', // a battle ended with no leak
  'give', // a gift was sent to a teammate
  'receive', // a teammate's gift came
  'takeGroup', // a round ended in which the seat fought a teammate's group
  'help', // a round ended in which its machines destroyed a teammate's enemy
  'layers', // a bond's own effect: its layers passed a multiple of `nth`
] as const;
export type RunTrigger = (typeof RUN_TRIGGERS)[number];

/** An effect on one of these fires only so often in a prep, as the tuning says. */
export const TRADE_TRIGGERS: readonly RunTrigger[] = [
  'buy',
  'sell',
  'buyOther',
  'sellOther',
  'buyItem',
  'scrap',
];

/** A unit's run effects work while it is on the board; `buy`, `sell` and those marked `benched` work from the bench too. */
const runEffectSchema = z.strictObject({
  on: z.enum(RUN_TRIGGERS),
  /** The unit that was bought, sold or merged must belong to this bond. */
  tag: idSchema.optional(),
  benched: z.literal(true).optional(),
  nth: z.int().min(2).optional(),
  /** At most this many times a round. Buy and sell triggers are capped by the tuning in any case. */
  limit: z.int().positive().optional(),
  do: z.array(runActionSchema).min(1).max(12),
});
export type RunEffect = z.infer<typeof runEffectSchema>;

export const runEffectsSchema = z.array(runEffectSchema).max(16);
