/** What a boss asks of both halves of a pair field, and what it does until they have done it. */
import { z } from 'zod';
import { stepSchema } from './effects.ts';
import { secondsSchema } from './terms.ts';

/** Judged as the fight stands, so it can be met and lost again. */
const steadyTaskSchema = z.discriminatedUnion('do', [
  /** So many machines of each half have hit a boss within the last `seconds`. */
  z.strictObject({ do: z.literal('keepHitting'), count: z.int().positive(), seconds: secondsSchema }),
  /** Each half has dealt the bosses at least this percent of what the other has. */
  z.strictObject({ do: z.literal('keepUp'), percent: z.int().min(1).max(90) }),
]);

/** Counted from nothing each time that the rule takes hold. */
const countedTaskSchema = z.discriminatedUnion('do', [
  /** An art counts as a cast. */
  z.strictObject({ do: z.enum(['kill', 'cast']), count: z.int().positive() }),
  /** In percent of one seat's share of the boss bar. */
  z.strictObject({ do: z.literal('damage'), percent: z.number().positive().max(100) }),
]);

/** Each of the two bosses runs the penalty. */
const penaltyShape = { penalty: stepSchema };
/** Without `everySeconds` the penalty is kept up like an `always` effect. */
const lastingShape = { ...penaltyShape, everySeconds: secondsSchema.optional() };
/** It takes hold `restSeconds` after the bosses come, and that long after each time that it ends. */
const countedShape = { task: countedTaskSchema, restSeconds: secondsSchema };

export const pairRuleSchema = z.discriminatedUnion('kind', [
  /** The penalty lasts whenever the task is not met. */
  z.strictObject({ kind: z.literal('unless'), task: steadyTaskSchema, ...lastingShape }),
  /** The penalty lasts until each half has done the task. */
  z.strictObject({ kind: z.literal('until'), ...countedShape, ...lastingShape }),
  /** The halves are marked in turn, and the penalty lasts until the other half has done the task. */
  z.strictObject({ kind: z.literal('mark'), ...countedShape, ...lastingShape }),
  /** The penalty comes once, if a half has not done the task within `seconds`. */
  z.strictObject({ kind: z.literal('deadline'), ...countedShape, ...penaltyShape, seconds: secondsSchema }),
]);
export type PairRule = z.infer<typeof pairRuleSchema>;
