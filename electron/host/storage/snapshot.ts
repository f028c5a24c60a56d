/** The format of a run's snapshot. A hash of the whole shows any damage; the match is validated when it is restored. */
import { z } from 'zod';
import { FIRST_RELEASE_RULESET_ID } from '../../../content/releases/firstRelease.ts';
import { hashState } from '../../../sim/hash.ts';
import { check } from '../../../sim/validation/check.ts';
import { formatDocument, type DocumentFormat } from '../../../sim/stored/documents.ts';
import { recordingSchema, type Recording } from '../../../sim/replay/format.ts';
import { upgradeRecording } from '../../../sim/replay/upgrade.ts';
import { rulesetIdSchema } from '../../../sim/stored/packedRuleset.ts';
import { saveSummarySchema } from '../../../sim/protocol/room.ts';
import { rosterSchema } from '../run/roster.ts';

const snapshotSchema = z.object({
  ruleset: rulesetIdSchema,
  summary: saveSummarySchema,
  roster: rosterSchema,
  /** Where guests last reached it. */
  port: z.int().nullable(),
  tick: z.int().min(0),
  /** How many of the journal's entries the match includes. */
  inputs: z.int().min(0),
  match: z.unknown(),
  recording: z.unknown().optional(),
  /** A `PackedRuleset`, in a snapshot that has left its data folder. */
  packedRuleset: z.unknown().optional(),
});
type Stored = z.infer<typeof snapshotSchema>;

export type Snapshot = Omit<Stored, 'recording'> & { recording: Recording | null; unreadRecording?: unknown };

/** One that this game cannot read must not cost the run, and must not be lost either. */
function withRecordingRead({ recording = null, ...snapshot }: Stored): Snapshot {
  const reading = check(recordingSchema.nullable(), recording, 'documentDamaged');
  if (reading.ok) return { ...snapshot, recording: reading.data };
  return { ...snapshot, recording: null, unreadRecording: recording };
}

/** Data that is no object has no hash and no fields. */
const hashedSchema = z.looseObject({ hash: z.string() }).catch({ hash: '' });

function withHash<Fields>(fields: Fields) {
  return { ...fields, hash: hashState(fields) };
}

function fitsItsHash(data: unknown): boolean {
  const { hash, ...fields } = hashedSchema.parse(data);
  return hashState(fields) === hash;
}

/** In version 1 the hash was of the match alone. */
function hashWhole(data: unknown): unknown {
  const { hash, ...fields } = hashedSchema.parse(data);
  return 'match' in fields && hashState(fields.match) === hash ? withHash(fields) : null;
}

/** Up to version 2 there was one ruleset. A damaged snapshot must not get a hash that fits. */
function nameFirstRuleset(data: unknown): unknown {
  if (!fitsItsHash(data)) return null;
  const { hash: _, recording = null, ...fields } = hashedSchema.parse(data);
  return withHash({ ...fields, ruleset: FIRST_RELEASE_RULESET_ID, recording: upgradeRecording(recording) });
}

export const RUN: DocumentFormat<Snapshot> = {
  name: 'run',
  schema: z
    .unknown()
    .refine(fitsItsHash, { path: ['hash'] })
    .pipe(snapshotSchema)
    .transform(withRecordingRead),
  upgrades: [hashWhole, nameFirstRuleset],
  isHashed: true,
};

export function formatSnapshot({ unreadRecording, ...snapshot }: Snapshot): string {
  return formatDocument<unknown>(
    RUN,
    withHash({ ...snapshot, recording: unreadRecording ?? snapshot.recording }),
  );
}
