import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../../build/bundle.js';

/** Imports a file that uses the game's code, whose content only Vite can gather. */
export async function importBundled(file: string) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  await bundle('node', folder, { rolldownOptions: { input: { imported: file } } });
  return import(pathToFileURL(join(folder, 'node/imported.mjs')).href);
}
