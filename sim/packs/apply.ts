/** Makes a ruleset of the game's own and some packs. */
import { ContentError, loadContent, type Content } from '../../content/load.ts';
import { filesIn, isRecord, type Pack } from '../../content/pack.ts';
import { loadPresentation } from '../../content/presentation.ts';
import { openRuleset, type Ruleset } from '../../content/ruleset.ts';
import { APPLIED_PACKS_FILE, type AppliedPack } from '../../content/schema/packs.ts';
import { soundsIn } from '../../content/sounds.ts';
import { RULESET_VERSION, upgradePack } from '../../content/upgrades.ts';
import { blemishesOf, FAULT_CHECKS } from '../checks/content.ts';
import { at } from '../lookup.ts';
import { LIMITS } from '../validation/limits.ts';
import { Merge, refuseAt } from './merge.ts';
import { checkPlace } from './needs.ts';
import { PackError, refusePack, type JsonPath, type PackProblem } from './problems.ts';
import type { LoadedPack } from './read.ts';
import { removeDependants } from './removals.ts';
import { addMissingLines, addMissingLooks } from './standIns.ts';
import { traceProblems } from './trace.ts';

export interface Applied {
  ruleset: Ruleset;
  warnings: PackProblem[];
}

/** In their order. Throws a `PackError` that names the pack's own file, line and field. */
export function applyPacks(base: Ruleset, packs: readonly LoadedPack[]): Applied {
  if (packs.length === 0) return { ruleset: base, warnings: [] };
  const merge = new Merge(upgradePack(base.source.files, base.source.version));
  const ids = base.packs.map(({ id }) => id);
  for (const pack of packs) {
    checkPlace(pack, ids);
    for (const file of Object.keys(pack.files)) if (file.startsWith('text/')) checkLines(pack, file);
    merge.add(pack, ids.length);
    ids.push(pack.manifest.id);
  }
  const last = at(packs, packs.length - 1);
  withinSize(last, merge.files());
  try {
    const warnings = [...packs.flatMap((pack) => pack.warnings), ...checkAndComplete(base, merge)];
    const applied = [...merge.changes].map(([{ manifest, hash }, changes]): AppliedPack => ({
      id: manifest.id,
      name: manifest.name,
      hash,
      changes,
    }));
    const files = withinSize(last, { ...merge.files(), [APPLIED_PACKS_FILE]: [...base.packs, ...applied] });
    return { ruleset: openRuleset({ version: RULESET_VERSION, files }), warnings };
  } catch (error) {
    if (error instanceof PackError || !(error instanceof ContentError)) throw error;
    throw new PackError(traceProblems(merge, error.problems));
  }
}

/** Throws a `ContentError` about the merged files, or gives the warnings. */
function checkAndComplete(base: Content, merge: Merge): PackProblem[] {
  const removals = removeDependants(merge);
  const files = merge.files();
  const content = loadContent(filesIn(files, 'data'));
  // A later check may rely on what an earlier one has found sound.
  for (const check of FAULT_CHECKS) {
    const faults = check(content);
    if (faults.length > 0) throw new ContentError(faults);
  }
  const presentation = loadPresentation(files);
  soundsIn(files);
  return [
    ...removals,
    ...addMissingLines(merge, base, content),
    ...addMissingLooks(merge, content, presentation),
    ...traceProblems(merge, blemishesOf(content)),
  ];
}

/** `$t(key)` would pull in another line, and lines that pull in each other swell without bound. */
function checkLines(pack: LoadedPack, file: string, path: JsonPath = [], json = pack.files[file]): void {
  if (typeof json === 'string' && json.includes('$t('))
    refuseAt({ pack, file, path }, 'may not hold "$t(": a line is plain text with {{values}}');
  if (isRecord(json))
    for (const [key, inner] of Object.entries(json)) checkLines(pack, file, [...path, key], inner);
}

/** A copy of the files, as a guest or a save will have them. A larger ruleset could be neither sent nor stored. */
function withinSize({ openedAs }: LoadedPack, files: Pack): Pack {
  const text = JSON.stringify(files);
  if (new TextEncoder().encode(text).length > LIMITS.rulesetBytes)
    refusePack(
      openedAs,
      `with the game and the other packs, it passes the limit of ${LIMITS.rulesetBytes / 1e6} MB`,
    );
  return JSON.parse(text) as Pack;
}
