/**
 * From version 1, which release 0.1.0 wrote. It named no ruleset, and its checks were hashes of the state's shape,
 * which no later game can match. Its phases and its summary are left to check it by.
 */
import { z } from 'zod';
import { FIRST_RELEASE_RULESET_ID } from '../../content/releases/firstRelease.ts';
import { check } from '../validation/check.ts';
import { sealed, unsealed } from './seal.ts';

const fieldsSchema = z.record(z.string(), z.unknown());
const checksSchema = z.array(z.object({ chapter: z.unknown() }));

/** The recording inside a saved run. It goes on with today's checks. */
export function upgradeRecording(data: unknown): unknown {
  const recording = fieldsSchema.safeParse(data).data;
  return recording ? withFirstRuleset(recording) : data;
}

/** One that was edited keeps its old seal, which fits no better than it did. */
export function upgradeReplay(data: unknown): unknown {
  const fields = fieldsSchema.safeParse(data).data;
  if (!fields) return data;
  const { rules, startedAt, summary, tape, hash, seal } = fields;
  const contents = { rules, startedAt, summary, tape, hash };
  const recorded = unsealed(contents, seal);
  const upgraded = { ...withFirstRuleset(recorded ?? contents), lastCheck: null };
  return recorded ? sealed(upgraded) : { ...upgraded, seal };
}

function withFirstRuleset(fields: Record<string, unknown>) {
  return { ...fields, ruleset: FIRST_RELEASE_RULESET_ID, tape: withoutStateHashes(fields.tape) };
}

function withoutStateHashes(data: unknown): unknown {
  const tape = fieldsSchema.safeParse(data).data;
  const checks = check(checksSchema, tape?.checks, 'documentDamaged');
  return checks.ok ? { ...tape, checks: checks.data.map(({ chapter }) => ({ chapter, hash: null })) } : data;
}
