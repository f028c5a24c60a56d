/** A recorded match. It is inert data: a setup, the inputs at their ticks, and hashes to check them by. */
import { z } from 'zod';
import { commandSchema } from '../api/commands.ts';
import { seatSchema } from '../api/options.ts';
import { summarySchema } from '../match/summarySchema.ts';
import type { DocumentFormat } from '../stored/documents.ts';
import { closeSeatSchema, handOverSchema, setupSchema } from '../api/input.ts';
import { versionSchema } from '../protocol/version.ts';

const count = z.int().min(0);
const word = z.string().max(400);

/** A tick, a seat, and what that seat did or had done to it. */
const lineSchema = z.tuple([
  count,
  seatSchema,
  z.discriminatedUnion('type', [
    commandSchema,
    handOverSchema.omit({ seat: true }),
    closeSeatSchema.omit({ seat: true }),
  ]),
]);
export type Line = z.infer<typeof lineSchema>;

/** All that is needed to play a match again, by the rules that it was played by. */
const tapeSchema = z.object({
  setup: setupSchema,
  ticks: count,
  lines: z.array(lineSchema),
  /** The state's hash as each phase began. */
  checks: z.array(z.object({ chapter: word, hash: word })),
});
export type Tape = z.infer<typeof tapeSchema>;

const originSchema = z.object({
  rules: versionSchema,
  /** Milliseconds since 1970. */
  startedAt: count.max(8e15),
});

/** A match that is being recorded. */
export const recordingSchema = originSchema.extend({ tape: tapeSchema });
export type Recording = z.infer<typeof recordingSchema>;

/** A line of the list of past runs. */
export const headerSchema = originSchema.extend({ summary: summarySchema });
export type ReplayHeader = z.infer<typeof headerSchema>;

const replaySchema = headerSchema.extend({
  /** It is read only by the rules that wrote it. */
  tape: z.unknown(),
  /** Of the last state. */
  hash: word,
  /** Of all the rest. It shows that a file was edited, and is no signature. */
  seal: word,
});
export type Replay = z.infer<typeof replaySchema>;

export const REPLAY: DocumentFormat<Replay> = {
  name: 'replay',
  schema: replaySchema,
  upgrades: [],
  isHashed: true,
};

/** What a host lists: each header with the name of its file and, for a ladder fight, the built-in army that was fought. */
export const replayListSchema = z.array(headerSchema.extend({ file: z.string(), rival: word.optional() }));
export type ListedReplay = z.infer<typeof replayListSchema>[number];

export function fileNameOf({ startedAt, summary }: ReplayHeader): string {
  return `${summary.mode.replaceAll(/\W/g, '')}-${startedAt}.replay.json`;
}
