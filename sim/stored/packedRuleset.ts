/** A ruleset as it is stored and sent: compressed, and checked whenever it is opened. */
import { base64 } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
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
import { inflateWithin } from './inflate.ts';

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

function inflate(packed: string): Reading<string> {
  let deflated;
  try {
    deflated = base64.decode(packed);
  } catch {
    return refuse('documentGarbled');
  }
  const bytes = inflateWithin(deflated, LIMITS.rulesetBytes);
  if (bytes === 'garbled') return refuse('documentGarbled');
  if (bytes === 'tooLarge') return refuse('documentTooLarge', { limit: LIMITS.rulesetBytes / 1e6 });
  return { ok: true, data: new TextDecoder().decode(bytes) };
}
