/** What makes one run differ from another on the same seed, and how a run is scored. */
import { z } from 'zod';
import { effectsSchema, grantsSchema } from './effects.ts';
import { RUN_LENGTHS } from './expeditionTuning.ts';
import { runEffectsSchema } from './runEffects.ts';
import { idSchema, NAMED_STEPS, stepNumberSchema, TOP_STEP } from './terms.ts';

const count = z.int().min(0);
const percent = z.int().min(1).max(100);

const rustChangeSchema = z.strictObject({
  /** `elites` takes in wardens. No boss is changed, nor anything that an enemy summons. */
  who: z.enum(['enemies', 'elites', 'wardens']),
  /** Each kind of enemy is fitted with one of these, the same all through a run. */
  oneOf: z.array(idSchema).default([]),
  effects: effectsSchema.default([]),
});
export type RustChange = z.infer<typeof rustChangeSchema>;

/** One more group in each wave from that stage on, of so much of the stage's threat. */
const extraGroupSchema = z.strictObject({ fromStage: z.int().min(1), threatPercent: percent });
export type ExtraGroup = z.infer<typeof extraGroupSchema>;

const waveChangesSchema = z.strictObject({
  allGates: z.literal(true).optional(),
  /** In place of the tuning's: the last group sets out by this percent of the battle's limit. */
  spread: count.max(100).optional(),
  /** It has a gate to itself, which opens at `atPercent` of the limit. None comes with a boss. */
  lateGate: extraGroupSchema.extend({ atPercent: percent }).optional(),
  /** It is of a family that the site lacks. */
  strangers: extraGroupSchema.optional(),
});
export type WaveChanges = z.infer<typeof waveChangesSchema>;

export const twistSchema = z.strictObject({
  id: idSchema,
  temper: z.enum(['kind', 'cruel']),
  /** Percent added to the score of a run that chose it. */
  score: z.int().min(-30).max(50),
  /** Every seat holds these, as it does its doctrine's. */
  grants: grantsSchema.default([]),
  runEffects: runEffectsSchema.default([]),
  rust: z.array(rustChangeSchema).max(4).default([]),
  waves: waveChangesSchema.default({}),
});
export type Twist = z.infer<typeof twistSchema>;

export const SCORED_DEEDS = [
  'rounds', // survived
  'kills',
  'cleanWaves',
  'wardens', // stopped
  'objectives', // met
  'lures', // destroyed
  'victory',
  'life', // percent of the team's that a win leaves
  'core',
] as const;
export type ScoredDeed = (typeof SCORED_DEEDS)[number];

export const challengeTuningSchema = z.strictObject({
  /** What each step above normal adds to the twists of the step below. */
  stepTwists: z.array(idSchema).max(TOP_STEP - NAMED_STEPS.normal),
  daily: z.strictObject({ step: stepNumberSchema, length: z.enum(RUN_LENGTHS) }),
  score: z.strictObject({
    points: z.record(z.enum(SCORED_DEEDS), count),
    /** Percent added by each step. */
    steps: z.array(z.int().min(-99)).length(TOP_STEP),
  }),
});
