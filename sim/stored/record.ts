/** The player's record: a set of finished runs and of medals. All else that is shown of it is worked out from those. */
import { z } from 'zod';
import { packNamesSchema } from '../../content/packLabels.ts';
import { FACTS } from '../../content/schema/feats.ts';
import { idSchema, levelSchema, TOP_STEP } from '../../content/schema/terms.ts';
import { cosmeticsSchema } from '../api/cosmetics.ts';
import { seatSchema } from '../api/options.ts';
import { isDrawnId } from '../api/trial.ts';
import { LIMITS } from '../validation/limits.ts';
import { seedSchema, titleSchema } from '../validation/typedText.ts';
import type { DocumentFormat } from './documents.ts';
import { rulesetIdSchema } from './packedRuleset.ts';

const count = z.int().min(0).max(1e12);
/** More than any run has. */
const some = <Entry>(entry: z.ZodType<Entry>) => z.array(entry).max(16);

const machineSchema = z.object({
  /** A recruit's id, or a signature machine's. */
  unit: z.string().min(1).max(1000),
  rank: levelSchema,
  name: titleSchema.optional(),
  items: some(z.object({ part: idSchema, level: levelSchema })),
  refits: some(z.object({ part: idSchema, slot: count.max(63) })),
  /** In the whole run. */
  dealt: count,
});
export type HallMachine = z.infer<typeof machineSchema>;

/** One seat's part in a finished run. Its ids are not looked up, so it outlasts the content that it names. */
const runSchema = z.object({
  /** See `runIdOf`. */
  id: z.string().regex(/^[\da-f]{16}$/),
  seat: seatSchema,
  ruleset: rulesetIdSchema,
  /** By the host's clock. It is shown, and decides nothing. */
  startedAt: z.int().min(0).max(8e15),
  seed: seedSchema,
  length: idSchema,
  step: z.int().min(1).max(TOP_STEP),
  daily: z.iso.date().nullable(),
  /** Those that were chosen for it, or its daily's. */
  twists: some(idSchema),
  /** A run with packs is only listed: it counts towards nothing. */
  packs: packNamesSchema.optional(),
  /** It had no kind twist and no pack, and was no daily. */
  isOnLadder: z.boolean(),
  players: z.array(titleSchema).max(LIMITS.seats),
  doctrine: idSchema.nullable(),
  /** That of most machines on its last board. */
  foundry: idSchema.nullable(),
  won: z.boolean(),
  core: z.boolean(),
  round: count.max(100),
  score: count,
  bosses: some(idSchema),
  wardens: some(idSchema),
  /** One that is left out is 0. */
  facts: z.partialRecord(z.enum(FACTS), count),
  /** The last board of a win. */
  machines: some(machineSchema),
});
export type RecordedRun = z.infer<typeof runSchema>;

/** `pack` is the id of the pack that it was played with. */
const medalSchema = z.object({ id: idSchema, pack: idSchema.optional(), medal: z.literal([1, 2, 3]) });

/**
 * What a trial's medal is kept under. Two packs may use one id, and neither shares a medal with the game's own. A drawn
 * trial's id follows from its puzzle, so it has one medal wherever it is played from.
 */
export function trialKey({ id, pack }: { id: string; pack?: string | undefined }): string {
  return pack === undefined || isDrawnId(id) ? id : `${pack}/${id}`;
}

export const recordSchema = z.object({
  runs: z.array(runSchema).max(LIMITS.recordRuns),
  trials: z.array(medalSchema).max(LIMITS.recordTrials),
});
export type PlayerRecord = z.infer<typeof recordSchema>;

export const EMPTY_RECORD: PlayerRecord = { runs: [], trials: [] };

/** These two belong to one data folder or browser, and are neither exported nor merged. */
const storedSchema = recordSchema.extend({
  cosmetics: cosmeticsSchema.optional(),
  /** The replays from before the record began that it has yet to read. Absent until they have been listed. */
  unreadReplays: z.array(z.string().max(300)).optional(),
});
export type StoredRecord = z.infer<typeof storedSchema>;

export const RECORD: DocumentFormat<StoredRecord> = { name: 'record', schema: storedSchema, upgrades: [] };
