import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { applyPacks } from '../../sim/packs/apply.ts';
import { playEntries, type Played } from '../../sim/packs/playEntries.ts';
import { unusedLines } from '../../sim/packs/unusedLines.ts';
import { writePackZip } from '../../sim/packs/zip.ts';
import { readPackAt } from '../host/storage/packFiles.ts';
import { gameText } from './gameText.ts';
import { writeNewPack, writeSchemas } from './newPack.ts';
import { jsonOption, packOption } from './options.ts';
import { listingProblems, printJson } from './terminal.ts';
import { readPacks, reportWarnings } from './withPacks.ts';

interface Options {
  json?: boolean;
}

export function packCommand(ownRuleset: () => Ruleset): Command {
  const pack = new Command('pack').summary('make and check packs').description('Makes and checks packs.');
  pack
    .command('new')
    .description('write a small working pack, with schemas for your editor')
    .argument('<folder>', 'a new or empty folder, which names the pack')
    .addOption(jsonOption())
    .action(async (folder: string, { json }: Options) => {
      const made = await writeNewPack(ownRuleset(), folder);
      if (json) printJson({ folder, ...made });
      else console.log(`Wrote the pack "${made.id}". Play it with: last-plateau play --pack ${folder}`);
    });
  pack
    .command('check')
    .description('run the content checks, and play each entry that is added or changed')
    .argument('[paths...]', 'folders or zips, in the order that they apply (default: this folder)')
    .addOption(packOption())
    .addOption(jsonOption())
    .action((paths: string[], { json, pack: earlier = [] }: Options & { pack?: string[] }) => {
      const all = [...earlier, ...paths];
      return listingProblems(json, () => check(ownRuleset(), all.length > 0 ? all : ['.'], json));
    });
  pack
    .command('zip')
    .description("write a zip of a pack's own files, to share")
    .argument('<folder>', 'the pack')
    .argument('[file]', "where to write it (default: the pack's id with .zip)")
    .addOption(jsonOption())
    .action(async (folder: string, given: string | undefined, { json }: Options) => {
      const read = await readPackAt(folder);
      const file = given ?? `${read.manifest.id}.zip`;
      if (!file.endsWith('.zip')) throw new Error(`${file}: the name of a zip must end in .zip`);
      // One that needs others cannot be applied alone.
      if (read.manifest.needs.length === 0) reportWarnings(applyPacks(ownRuleset(), [read]).warnings);
      await writeFile(file, writePackZip(read));
      if (json) printJson({ file, hash: read.hash });
      else console.log(`Wrote ${file}`);
    });
  pack
    .command('schemas')
    .description("write this version's JSON Schemas into a pack's folder")
    .argument('<folder>', 'the pack')
    .addOption(jsonOption())
    .action(async (folder: string, { json }: Options) => {
      const files = await writeSchemas(folder);
      if (json) printJson({ folder, files });
      else console.log(`Wrote ${files.length} files into ${folder}`);
    });
  return pack;
}

async function check(own: Ruleset, paths: string[], json: boolean | undefined): Promise<void> {
  const packs = await readPacks(paths);
  const { ruleset, warnings } = applyPacks(own, packs);
  warnings.push(...packs.flatMap((pack) => unusedLines(pack, ruleset, gameText())));
  if (!json) reportWarnings(warnings);
  const played: Played[] = [];
  for (const entry of playEntries(ruleset)) {
    played.push(entry);
    if (!json) console.log(`${entry.kind} ${entry.id}: ${entry.isFault ? 'FAULT: ' : ''}${entry.outcome}`);
  }
  const faults = played.filter(({ isFault }) => isFault);
  if (json) printJson({ packs: ruleset.packs, problems: [], warnings, played });
  else console.log(`Faults: ${faults.length}. Warnings: ${warnings.length}.`);
  if (faults[0]) throw new Error(`${faults[0].kind} ${faults[0].id}: ${faults[0].outcome}`);
}
