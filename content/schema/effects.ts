/** What can happen in a battle. Distances are in tiles and times in seconds. */
import { z } from 'zod';
import {
  DAMAGE_TYPES,
  ELEMENTS,
  STATS,
  STATUSES,
  idSchema,
  levelledSchema,
  radiusSchema,
  secondsSchema,
} from './terms.ts';

/** With these, what one rule or skill can do at once is bounded. `sim/battle/work.ts` bounds the rest. */
const MOST = { conditions: 8, actions: 8, steps: 16, effects: 12, grants: 8 };

/** A number, or `plus` + `percent` of something that is read when the effect fires. */
const amountSchema = z.union([
  levelledSchema,
  z.strictObject({
    percent: levelledSchema,
    of: z.enum([
      'attack', // of the holder's first weapon
      'health', // the holder's maximum
      'armour',
      'capacity',
      'items', // how many the holder wears
      'refits', // how many it carries
      'targetHealth', // the target's maximum; a boss counts for no more than the tuning's cap
      'event', // the damage or repair that set the effect off
    ]),
    plus: levelledSchema.optional(),
  }),
  z.strictObject({
    percent: levelledSchema,
    of: z.enum(['layers', 'members', 'membersAttack', 'membersHealth']),
    bond: idSchema,
    plus: levelledSchema.optional(),
  }),
]);
export type Amount = z.infer<typeof amountSchema>;

const not = z.literal(true).optional();

const conditionSchema = z.discriminatedUnion('is', [
  z.strictObject({
    is: z.enum([
      'flying',
      'elite', // or a boss
      'boss',
      'summon',
      'ranged',
      'perched',
      'marked', // of the half that a boss's pair rule has marked
      'blocked',
      'blocking',
      'idle', // has nothing in range
      'halted', // an enemy that has reached its brain's standoff from the beacon
      'alone', // no friend within 1.5 tiles
      'huddled', // two or more friends within 1.5 tiles
      'loaded', // holds captured ammunition
      'refitted',
      'visiting', // a reserve on a teammate's field
      'traded', // an enemy of a group that was handed over
    ]),
    not,
  }),
  z.strictObject({ is: z.literal('status'), status: z.enum(STATUSES), not }),
  z.strictObject({ is: z.literal('bursting'), element: z.enum(ELEMENTS).optional(), not }),
  /** `near` takes in the eight tiles round the unit too. A flyer is neither. Without `terrain`, any kind will do. */
  z.strictObject({ is: z.enum(['on', 'near']), terrain: idSchema.optional(), not }),
  /** One of the eight tiles round the unit is such a square. */
  z.strictObject({ is: z.literal('beside'), square: z.enum(['hole', 'obstacle']), not }),
  /** Counted along the rows and columns, whatever is in the way. Only the Rust has a beacon. */
  z.strictObject({ is: z.literal('nearBeacon'), tiles: z.int().positive(), not }),
  /** A unit's tags are its foundry and roles, or its family. */
  z.strictObject({ is: z.literal('tagged'), tag: idSchema, not }),
  z.strictObject({ is: z.enum(['healthBelow', 'chargeBelow']), percent: z.int().min(1).max(100), not }),
  /** The unit's seat has at least `count` members of the bond. */
  z.strictObject({ is: z.literal('members'), bond: idSchema, count: z.int().positive(), not }),
  z.strictObject({ is: z.literal('supplyBelow'), amount: z.int().positive(), not }),
]);
export type Condition = z.infer<typeof conditionSchema>;

const conditionsSchema = z.array(conditionSchema).max(MOST.conditions);

const PICKS = ['nearest', 'farthest', 'first', 'weakest', 'strongest', 'emptiest', 'random'] as const;
export type PickOrder = (typeof PICKS)[number];

/** `other` is the unit named by the trigger; `target` is what the holder's weapon is aimed at. */
const singleSchema = z.enum(['self', 'other', 'target', 'summoner', 'blocked']);

const groupSchema = z.strictObject({
  /** `friends` includes the holder, `allies` does not. `fallen` are friendly wrecks. */
  who: z.enum(['foes', 'friends', 'allies', 'fallen', 'summons']),
  /** Where `radius` and `nearest` are measured from. Left out: the aimed spot of an art, strike or zone, else the holder. */
  around: z.enum(['other', 'target']).optional(),
  /** Leaves out the unit named by `around`, as a chain does. */
  skipCentre: z.literal(true).optional(),
  /** Measures `radius` from the line between the holder and the unit named by `around`. */
  line: z.literal(true).optional(),
  /** With neither `radius` nor `inRange`, the whole field. */
  radius: radiusSchema.optional(),
  inRange: z.literal(true).optional(),
  where: conditionsSchema.optional(),
  pick: z.enum(PICKS).optional(),
  count: levelledSchema.optional(),
});
export type Group = z.infer<typeof groupSchema>;

export const selectorSchema = z.union([singleSchema, groupSchema]);
export type Selector = z.infer<typeof selectorSchema>;

const instantActions = [
  z.strictObject({ act: z.literal('damage'), amount: amountSchema, type: z.enum(DAMAGE_TYPES) }),
  z.strictObject({ act: z.enum(['repair', 'charge', 'drain']), amount: amountSchema }),
  z.strictObject({ act: z.literal('shield'), amount: amountSchema, seconds: levelledSchema }),
  z.strictObject({ act: z.literal('buildUp'), element: z.enum(ELEMENTS), amount: amountSchema }),
  /** Without `seconds` it lasts the battle, or under `always` for as long as the effect selects the unit. */
  z.strictObject({ act: z.literal('status'), status: z.enum(STATUSES), seconds: levelledSchema.optional() }),
  z.strictObject({
    act: z.literal('modify'),
    stat: z.enum(STATS),
    flat: amountSchema.optional(),
    percent: amountSchema.optional(),
    seconds: levelledSchema.optional(),
    /** How many times it can pile up on one unit. Left out, firing again only renews it. */
    stacks: z.int().min(2).max(99).optional(),
    /** However many holders give it, a unit has it once. */
    unique: z.literal(true).optional(),
  }),
  /** Ends harmful statuses and empties gauges that are not bursting. */
  z.strictObject({ act: z.literal('cleanse') }),
  /** Moves the target `force` ÷ its weight tiles away from the centre; a pull brings it closer. */
  z.strictObject({ act: z.enum(['push', 'pull']), force: levelledSchema }),
  /** The target lands beside a ground enemy, on any board of the field. */
  z.strictObject({ act: z.literal('jump') }),
  /** The target is hurled forward, never off its owner's board. An enemy skips along its route. */
  z.strictObject({ act: z.literal('leap'), tiles: z.int().min(1).max(8) }),
  /** A summon or an enemy appears by the target. `most` caps how many of them the holder has at once. */
  z.strictObject({
    act: z.literal('summon'),
    unit: idSchema,
    count: z.int().min(1).max(8).optional(),
    seconds: levelledSchema.optional(),
    most: z.int().min(1).max(12).optional(),
  }),
  /** The target leaves the field by its own effect. A machine leaves a wreck and redeploys. */
  z.strictObject({ act: z.literal('exit') }),
  /** A wreck redeploys at once, for no supply. */
  z.strictObject({ act: z.literal('redeploy') }),
  /** Pins the holder and the targets, then turns each target into a round of ammunition. */
  z.strictObject({ act: z.literal('capture'), seconds: secondsSchema, most: z.int().positive() }),
  /** The target spends each captured round on a random foe, at any range. */
  z.strictObject({ act: z.literal('volley'), amount: amountSchema, type: z.enum(DAMAGE_TYPES) }),
  /** The target fires its first weapon once more, for no charge: at its own target, or at `other` at any range. */
  z.strictObject({ act: z.literal('fire'), at: z.literal('other').optional() }),
  /** The holder fires the target's first weapon, for no charge: at `other` if it can, else at what the target would. */
  z.strictObject({ act: z.literal('borrow') }),
  /** The target casts its skill for no charge, even as a wreck. No rule hears of that cast. */
  z.strictObject({ act: z.literal('recast') }),
  /** A wreck goes on firing its weapons, at `percent` of their attack, until it redeploys. */
  z.strictObject({ act: z.literal('fightOn'), percent: z.int().min(1).max(100) }),
  /** A destroyed enemy returns as the holder's summon, with its weapons and no skill or effect. Never a boss or a warden. */
  z.strictObject({
    act: z.literal('convert'),
    seconds: levelledSchema.optional(),
    most: z.int().min(1).max(12),
  }),
  /** Each of the target's gauges that is not empty bursts. */
  z.strictObject({ act: z.literal('burst') }),
  /** The target catches the burst of `other`, and what is left of its harmful statuses, up to `seconds`. */
  z.strictObject({ act: z.literal('spread'), seconds: secondsSchema }),
  /** These go to the holder's seat, once however many units are selected. A plot at 100 costs the defender life. */
  z.strictObject({ act: z.enum(['supply', 'commandPoints', 'credits']), amount: levelledSchema }),
  z.strictObject({ act: z.literal('plot'), amount: levelledSchema }),
  z.strictObject({ act: z.literal('layers'), bond: idSchema, amount: levelledSchema }),
] as const;

/** How a step is drawn. It changes no rule. */
export const FLOURISHES = ['beam', 'chain', 'bolt', 'nova', 'blast', 'aura'] as const;
export type Flourish = (typeof FLOURISHES)[number];

const stepShape = { to: selectorSchema, fx: z.enum(FLOURISHES).optional() };
const instantStepSchema = z.strictObject({
  ...stepShape,
  do: z.array(z.discriminatedUnion('act', instantActions)).min(1).max(MOST.actions),
});

/** These are placed where each target stands. Their `steps` run later, around that spot, with amounts fixed now. */
const placed = {
  radius: z.number().positive().max(8),
  steps: z.array(instantStepSchema).min(1).max(MOST.steps),
};

const actionSchema = z.discriminatedUnion('act', [
  ...instantActions,
  /** Marked on the ground, then lands after `seconds`. In `steps`, a group with no radius uses the mark's. */
  z.strictObject({ act: z.literal('strike'), seconds: secondsSchema, ...placed }),
  /** A glyph runs each second; a trap runs once, when a foe on the ground steps in. */
  z.strictObject({ act: z.enum(['glyph', 'trap']), seconds: secondsSchema, ...placed }),
  /** Replaces the holder's attacks and follows one target, at once and each second. Silence ends it. */
  z.strictObject({ act: z.literal('channel'), seconds: secondsSchema, ...placed }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Act extends Action['act']> = Action & { act: Act };

export const stepSchema = z.strictObject({
  ...stepShape,
  do: z.array(actionSchema).min(1).max(MOST.actions),
});
export type Step = z.infer<typeof stepSchema>;
export const stepsSchema = z.array(stepSchema).min(1).max(MOST.steps);

export const TRIGGERS = [
  'start', // once: at the start of the battle, or on spawning
  'deploy', // at the start and at each redeploy
  'always', // kept up for as long as it selects a unit; only `modify` and `status` make sense
  'every', // each `seconds`
  'attack', // other: the target
  'hit', // its weapon dealt damage; other: the victim
  'mend', // its weapon repaired or recharged; other: the patient
  'hurt', // other: the attacker
  'block', // other: the enemy that it has just stopped
  'kill', // other: the victim
  'burst', // its build-up filled a gauge; other: the victim
  'cast',
  'death', // destroyed, or gone by `exit`; other: the killer
  'allyCast', // other: the caster
  'allyDeath', // other: the fallen
  'foeDeath', // other: the fallen
  'foeFall', // into a hole or open air; other: the fallen
  'brownOut',
  'mix', // its build-up met another element's; other: the victim
  'shove', // it pushed or pulled a foe off its tile; other: that foe
  'moved', // it ended a move that it was ordered to make
  'art', // an art was cast through it
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const effectSchema = stepSchema
  .extend({
    on: z.enum(TRIGGERS),
    seconds: secondsSchema.optional(),
    if: conditionsSchema.optional(),
    ifOther: conditionsSchema.optional(),
    /** The other unit must be this close to the holder. */
    within: radiusSchema.optional(),
    /** Fires on every nth occasion. */
    nth: z.int().min(2).optional(),
    chance: z.int().min(1).max(99).optional(),
    cooldown: secondsSchema.optional(),
    /** At most this many times a battle. */
    limit: z.int().positive().optional(),
  })
  .refine((effect) => (effect.on === 'every') === (effect.seconds !== undefined), {
    path: ['seconds'],
    error: 'goes with "on": "every", and with no other trigger',
  });
export type Effect = z.infer<typeof effectSchema>;
export const effectsSchema = z.array(effectSchema).max(MOST.effects);

/** Battle effects that a bond, doctrine or card hands out. */
const grantSchema = z.strictObject({
  /** `members` of the bond; all the seat's `machines`; the seat's `commander`, who stands at the beacon and cannot be hit. */
  holders: z.enum(['members', 'machines', 'commander']),
  /** Left out, it is handed out in every battle. */
  only: z.literal('jointDefence').optional(),
  effects: effectsSchema.min(1),
});
export type Grant = z.infer<typeof grantSchema>;
export const grantsSchema = z.array(grantSchema).max(MOST.grants);
