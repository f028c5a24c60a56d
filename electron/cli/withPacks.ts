import type { Ruleset } from '../../content/ruleset.ts';
import { applyPacks } from '../../sim/packs/apply.ts';
import { describeProblem, type PackProblem } from '../../sim/packs/problems.ts';
import type { LoadedPack } from '../../sim/packs/read.ts';
import { readPackAt } from '../host/storage/packFiles.ts';

/** The ruleset that `--pack` asks for. */
export async function withPacks(own: Ruleset, paths: string[] = []): Promise<Ruleset> {
  const { ruleset, warnings } = applyPacks(own, await readPacks(paths));
  reportWarnings(warnings);
  return ruleset;
}

/** One by one, so that of two broken packs the first is named. */
export async function readPacks(paths: string[]): Promise<LoadedPack[]> {
  const packs = [];
  for (const path of paths) packs.push(await readPackAt(path));
  return packs;
}

export function reportWarnings(warnings: PackProblem[]): void {
  for (const warning of warnings) console.error(`warning: ${describeProblem(warning)}`);
}
