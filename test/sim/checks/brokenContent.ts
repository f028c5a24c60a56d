/** The game's own files with one thing broken, and what the checks then say. */
import { builtInPack } from '../../../content/builtIn.ts';
import { loadContent } from '../../../content/load.ts';
import { filesIn } from '../../../content/pack.ts';
import { checkContent } from '../../../sim/checks/content.ts';

export const contentFiles = filesIn(builtInPack, 'data');

export const textFiles = Object.fromEntries(
  Object.entries(import.meta.glob('../../../content/text/*/*.json', { eager: true, import: 'default' })).map(
    ([path, json]) => [path.split('/').slice(-2).join('/'), json],
  ),
);

function linesOf(files, text) {
  return checkContent(loadContent(files), text).map(
    ({ file, field, message }) => `${file} ${field}: ${message}`,
  );
}

/** A fault in the game's own content fails the one test that is about it, and not all the others. */
const known = new Set(linesOf(contentFiles, textFiles));
const isNew = (line) => !known.has(line);

export function problemsInText(edit) {
  const text = structuredClone(textFiles);
  edit(text);
  return linesOf(contentFiles, text).filter(isNew);
}

/** `added` goes by kind into files of its own, such as `enemies/test.json`. Its missing names are not reported. */
export function problemsWith(added, edit = (_files) => {}) {
  const files = structuredClone(contentFiles);
  for (const [kind, entries] of Object.entries(added)) files[`${kind}/test.json`] = entries;
  edit(files);
  return linesOf(files, textFiles).filter((line) => isNew(line) && !line.endsWith('is missing'));
}

export function enemy(fields) {
  return {
    id: 'dummy',
    family: 'hounds',
    threat: 1,
    fromRound: 1,
    chassis: 'rust-beetle-hull',
    parts: ['rust-cell', 'rust-march-brain'],
    ...fields,
  };
}

export function doctrine(fields) {
  return { id: 'creed', life: 30, ...fields };
}
