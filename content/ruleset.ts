/** All the content and tuning that a match is played by, as one immutable value. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { internStrings } from './intern.ts';
import { loadContent, parseFile, type Content } from './load.ts';
import { filesIn, type Pack } from './pack.ts';
import { loadPresentation, type Presentation } from './presentation.ts';
import { APPLIED_PACKS_FILE, appliedPacksSchema, type AppliedPack } from './schema/packs.ts';
import { RULESET_VERSION, upgradePack } from './upgrades.ts';

/** What a ruleset is made from, and all that is stored or sent of it. An upgrade never changes it, so its id lasts. */
export interface RulesetSource {
  version: number;
  files: Pack;
}

export interface Ruleset extends Readonly<Content> {
  /** The hash of its two hashes, by which saves, replays and rooms name it. */
  readonly id: string;
  /** SHA-256 of what affects results, and of all the rest. */
  readonly hashes: { readonly rules: string; readonly presentation: string };
  readonly presentation: Presentation;
  /** The packs that made it of the game's own, in their order. */
  readonly packs: readonly AppliedPack[];
  readonly source: RulesetSource;
}

/** These lie among the data, and no result depends on them. */
const PRESENTATION_DATA = ['data/director-tuning.json', 'data/feats.json', 'data/tutorial.json'];

/** A later pack's file takes the place of an earlier one's with the same path. Throws a `ContentError`. */
export function loadRuleset(packs: readonly Pack[]): Ruleset {
  const files = Object.fromEntries(packs.flatMap((pack) => Object.entries(pack)));
  return openRuleset({ version: RULESET_VERSION, files: structuredClone(files) });
}

/** The source becomes part of the ruleset, and is frozen with it. */
export function openRuleset(source: RulesetSource): Ruleset {
  const pack = upgradePack(source.files, source.version);
  const hashes = hashesOf(source);
  return deepFreeze({
    ...internStrings(loadContent(filesIn(pack, 'data'))),
    id: hashOf(hashes),
    hashes,
    presentation: loadPresentation(pack),
    packs: parseFile(appliedPacksSchema, pack, APPLIED_PACKS_FILE),
    source,
  });
}

function hashesOf({ version, files }: RulesetSource): Ruleset['hashes'] {
  const affectsResults = (path: string) => path.startsWith('data/') && !PRESENTATION_DATA.includes(path);
  const paths = Object.keys(files).toSorted();
  const hashOfFiles = (chosen: string[]) => hashOf([version, chosen.map((path) => [path, files[path]])]);
  return {
    rules: hashOfFiles(paths.filter(affectsResults)),
    presentation: hashOfFiles(paths.filter((path) => !affectsResults(path))),
  };
}

export function hashOf(json: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(json))));
}

/** Lists stay unfrozen: V8 loops over a frozen one so slowly that a whole run takes a tenth longer. */
function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const member of value instanceof Map ? value.values() : Object.values(value)) deepFreeze(member);
  return Array.isArray(value) ? value : Object.freeze(value);
}

/**
 * Gives a match or a battle its ruleset. The property is not enumerable, so the state is saved and hashed without
 * it, and a copy of the state has to be given it again.
 */
export function withRuleset<State extends object>(
  ruleset: Ruleset,
  state: State,
): State & { readonly ruleset: Ruleset } {
  return Object.defineProperty(state, 'ruleset', { value: ruleset }) as State & { ruleset: Ruleset };
}
