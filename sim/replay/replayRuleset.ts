/** A replay names its ruleset. One that leaves the place where it is stored carries it too. */
import type { Ruleset } from '../../content/ruleset.ts';
import { packRuleset, unpackAs } from '../stored/packedRuleset.ts';
import type { Reading } from '../validation/check.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import type { Replay } from './format.ts';
import { failure, type Attempt } from './reading.ts';

const SHOWN_ID_LENGTH = 8;

export function withPackedRuleset(replay: Replay, ruleset: Ruleset): Replay {
  return { ...replay, packedRuleset: packRuleset(ruleset) };
}

export function withoutPackedRuleset({ packedRuleset: _, ...replay }: Replay): Replay {
  return replay;
}

/** `find` looks among the rulesets that this game has. The replay's own copy is opened only if that fails. */
export async function rulesetOf(
  { ruleset: id, packedRuleset }: Replay,
  find: (id: string) => Promise<Reading<Ruleset>>,
): Promise<Attempt<{ ruleset: Ruleset }>> {
  const found = await find(id);
  const reading = found.ok || packedRuleset === undefined ? found : unpackAs(id, packedRuleset);
  return reading.ok ? { ok: true, ruleset: reading.data } : failureOf(id, reading.refusal);
}

function failureOf(id: string, { code, values }: NetRefusal) {
  if (code === 'rulesetMissing') return failure('rulesetMissing', { id: id.slice(0, SHOWN_ID_LENGTH) });
  if (code === 'documentNewer') return failure('rulesetNewer', values);
  if (code === 'documentTooLarge') return failure('rulesetTooLarge', values);
  return failure('rulesetDamaged', {
    field: values?.field ?? values?.file ?? values?.cause ?? 'ruleset.files',
  });
}
