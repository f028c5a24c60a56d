/** A recorded match. It is inert data: a ruleset's id, a setup, the inputs at their ticks, and checks. */
import { z } from 'zod';
import { tileSchema } from '../../content/schema/terms.ts';
import { FACINGS } from '../board/tile.ts';
import { commandSchema } from '../api/commands.ts';
import { seatSchema } from '../api/options.ts';
import { hashState } from '../hash.ts';
import { summarySchema } from '../match/summarySchema.ts';
import type { DocumentFormat } from '../stored/documents.ts';
import { closeSeatSchema, handOverSchema, setupSchema } from '../api/input.ts';
import { isDrawnId } from '../api/trial.ts';
import { versionSchema } from '../protocol/version.ts';
import { rulesetIdSchema } from '../stored/packedRuleset.ts';
import { LIMITS } from '../validation/limits.ts';
import { upgradeReplay } from './upgrade.ts';

const count = z.int().min(0);
const word = z.string().max(400);

/** What `checkOf` gave. Null where it was not recorded. */
const checkSchema = word.nullable();

/** A `deploy` as its piece, x, z and facing. Written out, these would be a third of a file. */
const shortDeploySchema = z.tuple([
  z.int().positive(),
  tileSchema.shape.x,
  tileSchema.shape.z,
  z.enum(FACINGS).optional(),
]);

/** A tick, a seat, and what that seat did or had done to it. */
const inputLineSchema = z.tuple([
  count,
  seatSchema,
  z.union([
    z.discriminatedUnion('type', [
      commandSchema,
      handOverSchema.omit({ seat: true }),
      closeSeatSchema.omit({ seat: true }),
    ]),
    shortDeploySchema,
  ]),
]);
export type InputLine = z.infer<typeof inputLineSchema>;

/** All that is needed to play a match again, by the rules that it was played by. */
const tapeSchema = z.object({
  setup: setupSchema,
  ticks: count,
  lines: z.array(inputLineSchema),
  /** One as each phase began. */
  checks: z.array(z.object({ chapter: word, hash: checkSchema })),
});
export type Tape = z.infer<typeof tapeSchema>;

const originSchema = z.object({
  /** The game that recorded it. Nothing depends on it. */
  rules: versionSchema,
  ruleset: rulesetIdSchema,
  /** Milliseconds since 1970. */
  startedAt: count.max(8e15),
});

/** A match that is being recorded. */
export const recordingSchema = originSchema.extend({ tape: tapeSchema });
export type Recording = z.infer<typeof recordingSchema>;

const headerSchema = originSchema.extend({ summary: summarySchema });
export type ReplayHeader = z.infer<typeof headerSchema>;

const replaySchema = headerSchema.extend({
  /** It is read only when it is played, so that the results outlast a tape that cannot be. */
  tape: z.unknown(),
  lastCheck: checkSchema,
  /** Of the last state, as `simulate` prints it. It depends on the state's shape, so it is no check. */
  hash: word,
  /** Of all the above. */
  seal: word,
  /** A `PackedRuleset`, read only when it is needed. Its id vouches for it. */
  packedRuleset: z.unknown().optional(),
});
export type Replay = z.infer<typeof replaySchema>;

export const REPLAY: DocumentFormat<Replay> = {
  name: 'replay',
  schema: replaySchema,
  upgrades: [upgradeReplay],
  isHashed: true,
};

/** A line of the list of past runs: a header without the results of its seats, which are most of it. */
export const listedReplaySchema = headerSchema.extend({
  summary: summarySchema.extend({
    seats: z.array(summarySchema.shape.seats.element.pick({ name: true, wins: true })).max(LIMITS.seats),
  }),
  file: z.string(),
  /** The built-in army that was fought on the ladder. */
  rival: word.optional(),
  /** Others could have joined it, or watched. */
  hosted: z.literal(true).optional(),
});
export type ListedReplay = z.infer<typeof listedReplaySchema>;

/**
 * A trial has one replay, however often it is played. Drawn ones share one, since each edit makes another. A pack's
 * trial may have the id of another.
 */
export function fileNameOf({ startedAt, summary }: ReplayHeader): string {
  if (summary.trial && isDrawnId(summary.trial.id)) return 'trial-drawn.replay.json';
  const packs = summary.packs ? `-${hashState(summary.packs)}` : '';
  if (summary.trial) return `trial-${summary.trial.id.replaceAll(/[^\w-]/g, '')}${packs}.replay.json`;
  return `${summary.mode.replaceAll(/\W/g, '')}-${startedAt}.replay.json`;
}

/** Whether the replay that a trial has already stays, since it won a better medal. */
export function outdoes(stored: ReplayHeader | null, { summary }: ReplayHeader): boolean {
  const before = stored?.summary.trial;
  return before?.id === summary.trial?.id && (before?.medal ?? 0) > (summary.trial?.medal ?? Infinity);
}
