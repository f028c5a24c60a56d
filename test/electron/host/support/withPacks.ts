/** A data folder as the game wrote it with two packs on. It holds its own rulesets, so retuning the game leaves it alone. */
import { join } from 'node:path';
import { filesOf } from './files.ts';

export const WITH_PACKS = join(import.meta.dirname, '../fixtures/with-packs/data');

/** The text of each file in one of its folders. */
export const textsIn = (folder, ending = '.json') =>
  Object.entries(filesOf(join(WITH_PACKS, folder))).flatMap(([file, text]) =>
    file.endsWith(ending) ? text : [],
  );
