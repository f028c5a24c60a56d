/** A ruleset as it is stored and sent: compressed, and checked whenever it is opened. */
import { base64 } from '@scure/base';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { z } from 'zod';
import { ContentError } from '../../content/load.ts';
import { openRuleset, type Ruleset } from '../../content/ruleset.ts';
import { RULESET_VERSION } from '../../content/upgrades.ts';
import { unbuildable } from '../checks/builds.ts';
import { danglingReferences } from '../checks/references.ts';
import { remembered } from '../lookup.ts';
import { check, refuse, type Reading } from '../validation/check.ts';
import { LIMITS } from '../validation/limits.ts';
import { parseJson, type DocumentFormat } from './documents.ts';

export const rulesetIdSchema = z.hash('sha256');

export const packedRulesetSchema = z.object({
  id: rulesetIdSchema,
  /** Of its vocabulary. */
  version: z.int().positive(),
  /** Its files as JSON, deflated, in base 64. */
  files: z.string().max(LIMITS.rulesetBytes),
});
export type PackedRuleset = z.infer<typeof packedRulesetSchema>;

export const RULESET: DocumentFormat<PackedRuleset> = {
  name: 'ruleset',
  schema: packedRulesetSchema,
  upgrades: [],
};

export const packRuleset = remembered(({ id, source: { version, files } }: Ruleset): PackedRuleset => ({
  id,
  version,
  files: base64.encode(deflateSync(strToU8(JSON.stringify(files)))),
}));

const filesSchema = z.record(z.string(), z.unknown());

/** It is held to its id, to the schemas, and to the checks without which no match could be played by it. */
export function unpackRuleset({ id, version, files }: PackedRuleset): Reading<Ruleset> {
  if (version > RULESET_VERSION) return refuse('documentNewer', { version, supported: RULESET_VERSION });
  const text = inflate(files);
  const json = text.ok ? parseJson(text.data) : text;
  const pack = json.ok ? check(filesSchema, json.data, 'documentDamaged') : json;
  if (!pack.ok) return pack;
  try {
    const ruleset = openRuleset({ version, files: pack.data });
    if (ruleset.id !== id) return refuse('documentDamaged', { field: 'ruleset.id' });
    const problems = [danglingReferences, unbuildable].flatMap((problemsOf) => problemsOf(ruleset));
    if (problems.length > 0) throw new ContentError(problems);
    return { ok: true, data: ruleset };
  } catch (error) {
    const [first] = error instanceof ContentError ? error.problems : [];
    return refuse('documentDamaged', { field: first ? `${first.file}: ${first.field}` : 'ruleset.files' });
  }
}

/** As `unpackRuleset`, for unchecked data. It is held to this id, whatever id it claims. */
export function unpackAs(id: string, packed: unknown): Reading<Ruleset> {
  const reading = check(packedRulesetSchema, packed, 'documentDamaged');
  return reading.ok ? unpackRuleset({ ...reading.data, id }) : reading;
}

/** Deflate expands by at most about a thousand times, so this bounds how far past the limit one step can go. */
const STEP_BYTES = 1024;

function inflate(packed: string): Reading<string> {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const bytes = base64.decode(packed);
    for (let from = 0; from < bytes.length && size <= LIMITS.rulesetBytes; from += STEP_BYTES)
      stream.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
  } catch {
    return refuse('documentGarbled');
  }
  if (size > LIMITS.rulesetBytes) return refuse('documentTooLarge', { limit: LIMITS.rulesetBytes / 1e6 });
  return { ok: true, data: text };
}
