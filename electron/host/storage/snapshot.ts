/** The format of a run's snapshot. A match has no schema, so a hash of the whole vouches for it. */
import { z } from 'zod';
import { hashState } from '../../../sim/hash.ts';
import { formatDocument, type DocumentFormat } from '../../../sim/protocol/documents.ts';
import { recordingSchema } from '../../../sim/protocol/replay.ts';
import { saveSummarySchema } from '../../../sim/protocol/room.ts';
import { rosterSchema } from '../room/roster.ts';

const snapshotSchema = z.object({
  summary: saveSummarySchema,
  roster: rosterSchema,
  /** Where guests last reached it. */
  port: z.int().nullable(),
  tick: z.int().min(0),
  /** How many of the journal's entries the match includes. */
  inputs: z.int().min(0),
  match: z.unknown(),
  /** One that today's rules cannot read must not cost the run. */
  recording: recordingSchema.nullable().catch(null),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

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

export const RUN: DocumentFormat<Snapshot> = {
  name: 'run',
  schema: z
    .unknown()
    .refine(fitsItsHash, { path: ['hash'] })
    .pipe(snapshotSchema),
  upgrades: [hashWhole],
};

export function formatSnapshot(snapshot: Snapshot): string {
  return formatDocument(RUN, withHash(snapshot));
}
