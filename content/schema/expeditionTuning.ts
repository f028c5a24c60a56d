import { z } from 'zod';
import { BIOMES, DIFFICULTIES, idSchema, secondsSchema } from './terms.ts';
import { effectsSchema } from './effects.ts';

/** Every ruleset has a plan of each of these. */
export const RUN_LENGTHS = ['full', 'short'] as const;

/** The id of a plan: one of the game's own, or one that a pack adds. */
export type RunLength = string;

export function isOwnLength(length: RunLength): length is (typeof RUN_LENGTHS)[number] {
  return RUN_LENGTHS.some((own) => own === length);
}

export const TITLES = [
  'wrecker', // damage dealt
  'wall', // damage taken
  'mender', // health repaired
  'rescuer', // teammates' leaks destroyed
  'spotless', // waves with no leak
  'benefactor', // gifts given
  'gambler', // rerolls
  'smith', // merges
  'scholar', // layers
] as const;
export type Title = (typeof TITLES)[number];

// Whatever sizes a list or a loop has a low ceiling of its own, so that no pack can stall a host.
const count = z.int().min(0).max(1_000_000);
const positive = z.int().positive().max(1_000_000);
const growth = z.int().min(-99).max(100_000);
const MOST_ROUNDS = 60;
const MOST_PLANS = 6;
const roundNumbers = z.array(positive).max(MOST_ROUNDS);
const byTier = z.array(positive).length(6);

/** A round of the full run. A short run visits some of them. */
const stageSchema = z.strictObject({
  /** The wave's budget of threat, and the head count that it aims for. */
  threat: positive.max(500),
  enemies: positive,
  groups: positive.max(20),
  elites: count.max(20),
  gates: z.int().min(1).max(3),
  /** Percent added to each enemy's health and attack. */
  health: growth,
  attack: growth,
  battleSeconds: secondsSchema,
  prepSeconds: secondsSchema,
});
export type Stage = z.infer<typeof stageSchema>;

const planSchema = z.strictObject({
  /** For each round: the stage that it plays, counted from 1, and its income. The last is the final assault. */
  rounds: z
    .array(z.strictObject({ stage: positive, income: positive.max(200) }))
    .min(2)
    .max(MOST_ROUNDS),
  /** The last round of each act. */
  acts: z.array(positive).min(1).max(BIOMES.length),
  eventRounds: roundNumbers,
  objectiveRounds: roundNumbers,
  /** One enemy of each carries salvage. */
  salvageRounds: roundNumbers,
  /** What a shop level loses in price for each round waited. */
  upgradeDiscount: positive,
  /** The active layers, for each seat, that open the hidden core. */
  coreLayers: positive,
  /** The Rust's strength, in percent of the stage's. */
  strength: positive,
});
export type Plan = z.infer<typeof planSchema>;

const bossFightSchema = z.strictObject({
  /** The bar, in percent of the boss's own health, for each seat. */
  health: positive,
  /** Percent added to its attack. */
  attack: growth,
  seconds: secondsSchema,
});

export const expeditionTuningSchema = z
  .strictObject({
    defaultDoctrine: idSchema,
    startingArts: z.array(idSchema),
    /** How often an act is played on a map that is drawn from its seed. */
    wildMapPercent: z.int().min(0).max(100),
    /** Such a map has an outline and its site's terrain. Without, it is a rectangle cut from the land's relief. */
    outlinedWildMaps: z.boolean(),
    lengths: z
      .object({ full: planSchema, short: planSchema })
      .catchall(planSchema)
      .refine((plans) => Object.keys(plans).length <= MOST_PLANS, `there may be at most ${MOST_PLANS} plans`)
      .refine(
        (plans) => Object.keys(plans).every((id) => idSchema.safeParse(id).success),
        "a plan's id has lower-case letters, digits and dashes",
      ),
    stages: z.array(stageSchema).min(2).max(MOST_ROUNDS),
    difficulties: z.record(
      z.enum(DIFFICULTIES),
      z.strictObject({
        /** The Rust's strength in percent, at the first stage and at the last. */
        strength: z.tuple([positive, positive]),
        /** Percent added to that strength for one to four seats. Teammates catch leaks, and the first catches most. */
        team: z.tuple([count, count, count, count]),
        rehearsal: z.boolean(),
        core: z.boolean(),
      }),
    ),
    drafts: z.strictObject({
      doctrines: z.int().min(4),
      /** Of those, in a team's draft. */
      teamDoctrines: z.int().min(0).max(3),
      cardsAlone: positive,
      cardsShared: z.int().min(4),
      briefingSeconds: secondsSchema,
      turnSeconds: secondsSchema,
      /** A bounty is offered only if its enemies' threat is at most this percent of the round's wave. */
      bountyThreat: positive,
    }),
    shop: z.strictObject({
      carry: count,
      rerollCost: count,
      unitPrices: byTier,
      upgradeCosts: z.array(positive).length(5),
      unitSlots: z.array(positive.max(8)).length(6),
      itemSlots: positive.max(4),
      /** By shop level: percent for each tier on offer. */
      odds: z
        .array(
          z
            .array(positive)
            .min(1)
            .max(6)
            .refine((odds) => odds.reduce((sum, each) => sum + each) === 100, 'must total 100'),
        )
        .length(6),
      /** A unit that the player holds is drawn with this percent of its weight. */
      heldWeight: positive,
      pool: byTier,
      sharedPoolFactor: positive,
      rewardChoices: positive.max(6),
      tradeTriggersPerPrep: positive,
      undoDepth: positive.max(100),
    }),
    room: z.strictObject({
      board: positive.max(20),
      boardMost: positive.max(20),
      bench: positive.max(20),
      itemsPerUnit: positive.max(6),
    }),
    refits: z.strictObject({
      perUnit: count,
      /** From this stage on, so many shops in a hundred also sell a part. */
      shopFromStage: positive,
      shopPercent: count,
    }),
    teamwork: z.strictObject({
      /** Each seat of a team meets its own mix of the act's families. */
      ownWaves: z.boolean(),
      trades: z.boolean(),
      /** Null allows none. */
      reserves: z
        .strictObject({
          /** What a reserve holds on the teammate's field, beside its own. */
          effects: effectsSchema,
        })
        .nullable(),
      /** In a joint defence, those who leaked cast their arts through the helpers' machines. */
      leakersCast: z.boolean(),
      wishes: count,
    }),
    /** Closing a seat or handing it over settles the team's life and the clock at once. */
    settleSeatChanges: z.boolean(),
    /** Nothing merges for a seat that is ready, so a gift cannot change the board that it has committed. */
    mergesWaitWhileReady: z.boolean(),
    /** A run effect that does what a trigger names fires that trigger. */
    effectsFireTriggers: z.boolean(),
    mostLayers: positive.max(9999),
    leakCap: positive,
    waves: z.strictObject({
      featuredFamilies: positive,
      /** The last group sets out by this percent of the battle's limit. */
      spread: positive.max(100),
      /** Between a group's members; a large group closes up so as to be out within `groupSeconds`. */
      gapSeconds: secondsSchema,
      groupSeconds: secondsSchema,
      /** A battle's limit is its stage's for a longest route of `usualSteps`, and follows that route's length. */
      usualSteps: positive,
      secondsPerStep: z.number().min(0).max(10),
      /** This many waves are drawn, and the one nearest to the stage's budget and head count is kept. */
      drafts: positive.max(50),
    }),
    route: z.strictObject({
      sites: z.int().min(2).max(4),
      seconds: secondsSchema,
      /** Percent added to the Rust's health and attack at the harder site. */
      harderPercent: count,
    }),
    wardens: z.strictObject({
      /** Its own strength and that of the wave beside it, each in percent of the stage's threat. */
      threatPercent: z.strictObject({ first: positive, later: positive }),
      wavePercent: positive.max(200),
      /** Of a seat's starting life: what a warden or a lured elite costs if it gets through. */
      leakPercent: positive,
      prizes: positive,
    }),
    lures: z.strictObject({
      perAct: count,
      fromRound: positive,
      threatPercent: positive,
      /** Its bounty, at the first stage and at the last. */
      credits: z.tuple([count, count]),
    }),
    lastStand: z.strictObject({
      fromAct: positive,
      /** It is offered once the team has no more than one in this many of its starting life. */
      lifeDivisor: positive,
      bargains: positive,
      waves: positive,
    }),
    /** Shared fields join their boards by a causeway over open air. Without, they are one rectangle. */
    causeways: z.boolean(),
    jointDefence: z.strictObject({
      seconds: secondsSchema,
      spreadSeconds: secondsSchema,
      bountyPercent: count,
    }),
    assault: bossFightSchema,
    core: bossFightSchema,
    signatures: z.strictObject({
      /** The highest rating that a signature machine of each tier may have. */
      ratings: z.array(z.int().positive()).length(6),
      /** What range and splash count for against a wave, in percent of what they do in a Skirmish. */
      rangePercent: z.int().min(0),
      splashPercent: z.int().min(0),
    }),
    /** How long a finished battle stays on screen. */
    lingerSeconds: secondsSchema,
    /** What an ordinary run reaches. The titles go to those furthest past it. */
    titlePars: z.record(z.enum(TITLES), positive),
  })
  .refine(
    ({ lengths, stages }) =>
      Object.values(lengths).every(({ rounds }) => rounds.every(({ stage }) => stage <= stages.length)),
    { path: ['lengths'], error: 'a round names a stage that does not exist' },
  )
  .refine(
    ({ lengths }) =>
      Object.values(lengths).every(
        ({ acts, rounds }) =>
          acts.at(-1) === rounds.length && acts.every((last, index) => last > (acts[index - 1] ?? 0)),
      ),
    { path: ['lengths'], error: 'acts must end on rising rounds, and the last on the final assault' },
  );
