import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { Command } from 'commander';
import { ContentError, loadContent, type Content, type ContentFiles } from '../../content/load.ts';
import { filesIn, type Pack } from '../../content/pack.ts';
import { checkContent } from '../../sim/checks/content.ts';
import { KINDS } from '../../sim/checks/location.ts';
import { readJson } from './files.ts';
import { jsonOption, packOption } from './options.ts';
import { listingProblems, printJson } from './terminal.ts';
import { loadRuleset } from '../../content/ruleset.ts';
import { gameText } from './gameText.ts';
import { withPacks } from './withPacks.ts';

interface ContentOptions {
  dir?: string;
  pack?: string[];
  json?: boolean;
}

export function contentCommand(builtIn: Pack): Command {
  return new Command('content')
    .summary('check the content and list it')
    .description('Checks the content and lists its ids. Each problem is named by its file and field.')
    .option('--dir <folder>', 'check an edited content folder, which holds data/ and text/')
    .addOption(packOption().conflicts('dir'))
    .addOption(jsonOption())
    .action(({ dir, pack, json }: ContentOptions) =>
      listingProblems(json, async () => {
        const ids = idsOf(pack ? await withPacks(loadRuleset([builtIn]), pack) : await checked(builtIn, dir));
        if (json) return printJson(ids);
        for (const [kind, all] of Object.entries(ids))
          console.log(`${kind} (${all.length}): ${all.join(' ')}`);
      }),
    );
}

async function checked(builtIn: Pack, dir: string | undefined): Promise<Content> {
  const { data, text } =
    dir === undefined ? { data: filesIn(builtIn, 'data'), text: gameText() } : await readEdited(dir);
  const content = loadContent(data);
  const problems = checkContent(content, text);
  if (problems.length > 0) throw new ContentError(problems);
  return content;
}

function idsOf(content: Content): Record<string, string[]> {
  return {
    ...Object.fromEntries(KINDS.map((kind) => [kind, content[kind].all.map(({ id }) => id)])),
    relics: content.cards.all.filter(({ kind }) => kind === 'relic').map(({ id }) => id),
  };
}

async function readEdited(dir: string) {
  const names = await readdir(dir);
  if (!names.includes('data') || !names.includes('text')) {
    throw new Error(`${dir} is not a content folder: it must hold data/ and text/`);
  }
  return { data: await readFolder(join(dir, 'data')), text: await readFolder(join(dir, 'text')) };
}

/** Every JSON file by its path within the folder. Hidden files, which editors and macOS leave about, are passed over. */
async function readFolder(folder: string): Promise<ContentFiles> {
  const files: ContentFiles = {};
  for (const path of await readdir(folder, { recursive: true })) {
    const name = path.replaceAll(sep, '/');
    if (name.endsWith('.json') && !/(^|\/)\./.test(name))
      files[name] = await readJson(join(folder, path), name);
  }
  return files;
}
