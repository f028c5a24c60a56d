/** What a match is started with. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { DIFFICULTIES, idSchema, stepNumberSchema } from '../../content/schema/terms.ts';
import { LIMITS } from '../validation/limits.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import { seedSchema } from '../validation/typedText.ts';
import { drawnTrialSchema } from './trial.ts';

export const seatSchema = z
  .int()
  .min(0)
  .max(LIMITS.seats - 1);

export const MODE_IDS = ['expedition', 'skirmish'] as const;

export const modeSchema = z.enum(MODE_IDS);

/** A day of the calendar, as YYYY-MM-DD. */
export const dateSchema = z.iso.date();
export const scoreSchema = z.int().min(0).max(LIMITS.score);

export const packIdsSchema = z.array(idSchema).max(LIMITS.packs);

/** A room keeps the options of both modes, so that changing the mode loses none. */
export const optionsSchema = z.strictObject({
  mode: modeSchema,
  difficulty: z.enum(DIFFICULTIES),
  /** Left out, the difficulty's own. Set the two together, by `atStep`. */
  step: stepNumberSchema.optional(),
  twists: z.array(idSchema).max(LIMITS.twists).optional(),
  /** A daily run. Its date fixes the seed, the step, the length and the twists. */
  daily: dateSchema.optional(),
  /** From a challenge code. */
  scoreToBeat: scoreSchema.optional(),
  length: idSchema,
  /** They only ever run with two or more humans. */
  timers: z.boolean(),
  /** Empty for a random one. */
  seed: seedSchema,
  /** A quick start: it skips the briefing and the doctrine draft. */
  doctrine: idSchema.optional(),
  /** An Expedition that is this trial. No other option acts on it. */
  trial: idSchema.optional(),
  /** As `trial`, for one from the map editor. Check it with `objectionToDrawn`. */
  drawn: drawnTrialSchema.optional(),
  /** In the order in which they apply. Left out of a new room's options, they are those of the host's `--pack`. */
  packs: packIdsSchema.optional(),
  /** False keeps signature machines out of an Expedition. */
  signatures: z.boolean().optional(),
  /** A Skirmish's. `rival` is the built-in army that the computer fields. */
  costCap: z.int().min(500).max(1_000_000).optional(),
  unitCap: z.int().min(1).max(LIMITS.armyUnits).optional(),
  orders: z.boolean().optional(),
  rival: idSchema.optional(),
});

export type RoomOptions = z.infer<typeof optionsSchema>;

/** The options that say which Expedition is played. */
export type RunChoices = Pick<
  RoomOptions,
  'seed' | 'difficulty' | 'step' | 'length' | 'twists' | 'daily' | 'scoreToBeat'
>;

/** Options that name what the ruleset lacks are a bad request. `field` is where they stand in it. */
export function objectionToOptions(
  ruleset: Ruleset,
  options: RoomOptions,
  field = 'options',
): NetRefusal | null {
  const refuse = (key: string): NetRefusal => ({ code: 'badRequest', values: { field: `${field}.${key}` } });
  if (!Object.hasOwn(ruleset.expedition.lengths, options.length)) return refuse('length');
  if (options.doctrine && !ruleset.doctrines.find(options.doctrine)) return refuse('doctrine');
  if (options.twists?.some((id) => !ruleset.twists.find(id))) return refuse('twists');
  if (options.trial && (options.mode !== 'expedition' || !ruleset.trials.find(options.trial)))
    return refuse('trial');
  return options.rival && !ruleset.armies.find(options.rival) ? refuse('rival') : null;
}

/** A trial is played alone, and a quick start alone cannot have a team's doctrine. */
export function objectionToSeats(
  ruleset: Ruleset,
  { mode, doctrine, trial, drawn }: Pick<RoomOptions, 'mode' | 'doctrine' | 'trial' | 'drawn'>,
  seats: number,
): NetRefusal | null {
  if ((trial ?? drawn) !== undefined && seats !== 1) return { code: 'trialIsSolo' };
  const isForTeams = mode === 'expedition' && doctrine && ruleset.doctrines.find(doctrine)?.forTeams;
  return isForTeams && seats < 2 ? { code: 'doctrineNeedsTeam' } : null;
}
