/** The lines of a run's journal: a head, how far the run has come, and then its inputs and rosters in order. */
import { z } from 'zod';
import { FIRST_RELEASE_RULESET_ID } from '../../../content/releases/firstRelease.ts';
import { hashState } from '../../../sim/hash.ts';
import { check } from '../../../sim/validation/check.ts';
import { envelopeOf, parseDocument, parseJson, type DocumentFormat } from '../../../sim/stored/documents.ts';
import { rulesetIdSchema } from '../../../sim/stored/packedRuleset.ts';
import { setupSchema } from '../../../sim/api/input.ts';
import { versionSchema } from '../../../sim/protocol/version.ts';
import { entrySchema, type Entry } from '../run/entry.ts';
import { rosterSchema } from '../run/roster.ts';

const count = z.int().min(0);

const headSchema = z.object({
  /** The game that wrote it. Nothing depends on it. */
  rules: versionSchema,
  ruleset: rulesetIdSchema,
  /** Null if the journal does not go back to the start. A base then follows. */
  setup: setupSchema.nullable(),
  /** Milliseconds since 1970. Version 1 has none. */
  startedAt: count.optional(),
});
export type Head = z.infer<typeof headSchema>;

const fieldsSchema = z.record(z.string(), z.unknown());

const JOURNAL: DocumentFormat<Head> = {
  name: 'journal',
  schema: headSchema,
  upgrades: [
    // Version 2 added the checksums, and every kind of line but the head and the entries.
    (head) => head,
    (head) => ({ ...fieldsSchema.safeParse(head).data, ruleset: FIRST_RELEASE_RULESET_ID }),
  ],
};

/** The second line is written over after each addition, so a journal that has lost its end can tell how much. */
const progressSchema = z.object({ entries: count, tick: count });
export type Progress = z.infer<typeof progressSchema>;
const PROGRESS_WIDTH = 79;

/** The room's members after so many inputs. */
const rosterLineSchema = z.object({
  roster: rosterSchema,
  port: z.int().nullable(),
  inputs: count,
  savedAt: z.number(),
});
export type RosterLine = z.infer<typeof rosterLineSchema>;

/** The text of the snapshot from which the entries go on. */
const baseSchema = z.object({ base: z.string() });

const lineSchema = z.union([entrySchema, progressSchema, rosterLineSchema, baseSchema]);

export function formatLine(fields: object): string {
  return `${JSON.stringify({ ...fields, sum: hashState(fields) })}\n`;
}

export function formatHead(head: Head): string {
  return formatLine(envelopeOf(JOURNAL, head));
}

export function formatProgress(progress: Progress): string {
  return `${formatLine(progress).trimEnd().padEnd(PROGRESS_WIDTH)}\n`;
}

export interface JournalContents {
  head: Head | null;
  progress: Progress | null;
  base: string | null;
  /** Those that are sound, in rising order. A damaged line leaves a gap. */
  entries: Entry[];
  rosters: RosterLine[];
  isVersion1: boolean;
  hasBadLines: boolean;
}

export function isNewerJournal(text: string): boolean {
  const reading = parseDocument(JOURNAL, text.trimStart().split('\n', 1)[0] ?? '');
  return !reading.ok && reading.refusal.code === 'documentNewer';
}

export function parseJournal(text: string): JournalContents {
  const [first = '', ...rest] = text.split('\n').filter((line) => line.trim() !== '');
  const isVersion1 = fieldsOf(first, false)?.version === 1;
  const head = parseDocument(JOURNAL, first);
  const isHeadSound = head.ok && fieldsOf(first, !isVersion1) !== null;
  const contents: JournalContents = {
    head: isHeadSound ? head.data : null,
    progress: null,
    base: null,
    entries: [],
    rosters: [],
    isVersion1,
    hasBadLines: !isHeadSound,
  };
  for (const [place, line] of rest.entries()) {
    // A crash can leave a last line unfinished. If it was ever acknowledged, the progress shows that.
    const isUnfinished = place === rest.length - 1 && text.endsWith(line);
    if (!addLine(contents, line) && !isUnfinished) contents.hasBadLines = true;
  }
  return contents;
}

/** False if the line is damaged or out of order. */
function addLine(contents: JournalContents, text: string): boolean {
  const reading = check(lineSchema, fieldsOf(text, !contents.isVersion1), 'documentDamaged');
  if (!reading.ok) return false;
  const line = reading.data;
  if ('base' in line) contents.base = line.base;
  else if ('roster' in line) contents.rosters.push(line);
  else if ('entries' in line) contents.progress = line;
  else if (line.index > (contents.entries.at(-1)?.index ?? -1)) contents.entries.push(line);
  else return false;
  return true;
}

/** Null unless the line is an object that fits its checksum. */
function fieldsOf(line: string, needsSum: boolean): Record<string, unknown> | null {
  const json = parseJson(line);
  const object = json.ok ? fieldsSchema.safeParse(json.data).data : undefined;
  if (!object) return null;
  const { sum, ...fields } = object;
  return sum === hashState(fields) || (sum === undefined && !needsSum) ? fields : null;
}

/** The unbroken run of entries from an index on. */
export function entriesFrom(entries: Entry[], from: number): Entry[] {
  return entries.filter(({ index }) => index >= from).filter(({ index }, place) => index === from + place);
}
