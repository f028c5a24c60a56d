/** Where the page finds the ruleset that a replay names, and where a browser keeps it. */
import { FIRST_RELEASE_RULESET_ID, firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { Attempt } from '../../sim/replay/reading.ts';
import { rulesetOf } from '../../sim/replay/replayRuleset.ts';
import { parseDocument } from '../../sim/stored/documents.ts';
import { packRuleset, RULESET, unpackRuleset, type PackedRuleset } from '../../sim/stored/packedRuleset.ts';
import { refuse, type Reading } from '../../sim/validation/check.ts';
import { readFromBrowser, updateInBrowser } from '../net/browserStore.ts';
import { askHost, ownerToken } from '../net/profile.ts';
import { refusalOf } from '../net/refused.ts';
import { ownRuleset, shownRuleset } from '../shownRuleset.ts';

const FOLDER = 'rulesets/';

/** Opening one is slow, so it is done once. */
const opened = new Map<string, Ruleset>();

export async function openRulesetOf(replay: Replay): Promise<Attempt<{ ruleset: Ruleset }>> {
  const found = await rulesetOf(replay, find);
  if (found.ok) opened.set(found.ruleset.id, found.ruleset);
  return found;
}

export async function keepRulesetInBrowser(ruleset: Ruleset): Promise<void> {
  await updateInBrowser(RULESET, () => packRuleset(ruleset), FOLDER + ruleset.id);
}

async function find(id: string): Promise<Reading<Ruleset>> {
  const known = [ownRuleset(), shownRuleset()].find((each) => each.id === id) ?? opened.get(id);
  if (known) return { ok: true, data: known };
  try {
    if (id === FIRST_RELEASE_RULESET_ID) return { ok: true, data: await firstReleaseRuleset() };
    const stored = await readStored(id);
    return stored.ok ? unpackRuleset({ ...stored.data, id }) : stored;
  } catch (error) {
    return { ok: false, refusal: refusalOf(error, 'readFailed') };
  }
}

async function readStored(id: string): Promise<Reading<PackedRuleset>> {
  if (ownerToken()) return parseDocument(RULESET, await (await askHost(FOLDER + id)).text());
  const data = await readFromBrowser(RULESET, FOLDER + id);
  return data ? { ok: true, data } : refuse('rulesetMissing');
}
