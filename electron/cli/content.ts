import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { Command } from 'commander';
import { ContentError, loadContent, type ContentFiles } from '../../content/load.ts';
import { filesIn, type Pack } from '../../content/pack.ts';
import { checkContent } from '../../sim/checks/content.ts';
import { KINDS } from '../../sim/checks/location.ts';
import { readJson } from './files.ts';
import { jsonOption } from './options.ts';
import { printJson } from './terminal.ts';

interface ContentOptions {
  dir?: string;
  json?: boolean;
}

export function contentCommand(builtIn: Pack): Command {
  return new Command('content')
    .summary('check the content and list it')
    .description('Checks the content and lists its ids. Each problem is named by its file and field.')
    .option('--dir <folder>', 'check an edited content folder, which holds data/ and text/')
    .addOption(jsonOption())
    .action(async ({ dir, json }: ContentOptions) => {
      try {
        const ids = await checkedIds(builtIn, dir);
        if (json) return printJson(ids);
        for (const [kind, all] of Object.entries(ids))
          console.log(`${kind} (${all.length}): ${all.join(' ')}`);
      } catch (error) {
        // The line on standard error names only the first problem.
        if (error instanceof ContentError) {
          if (json) printJson({ problems: error.problems });
          else if (error.problems.length > 1) console.log(error.message);
        }
        throw error;
      }
    });
}

async function checkedIds(builtIn: Pack, dir: string | undefined): Promise<Record<string, string[]>> {
  const { data, text } = dir === undefined ? readBundled(builtIn) : await readEdited(dir);
  const content = loadContent(data);
  const problems = checkContent(content, text);
  if (problems.length > 0) throw new ContentError(problems);
  return {
    ...Object.fromEntries(KINDS.map((kind) => [kind, content[kind].all.map(({ id }) => id)])),
    relics: content.cards.all.filter(({ kind }) => kind === 'relic').map(({ id }) => id),
  };
}

function readBundled(builtIn: Pack) {
  const text = import.meta.glob('./**/*.json', {
    base: '../../content/text',
    eager: true,
    import: 'default',
  });
  const byPath = Object.entries(text).map(([path, json]) => [path.slice('./'.length), json] as const);
  return { data: filesIn(builtIn, 'data'), text: Object.fromEntries(byPath) };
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
