import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { bundle } from '../../../build/bundle.js';

/** Imports a file that uses the game's code, whose content only Vite can gather. */
export async function importBundled(file: string) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  await bundle('node', folder, { rolldownOptions: { input: { imported: file } } });
  return import(pathToFileURL(join(folder, 'node/imported.mjs')).href);
}

/** Such a file as one script for a page, which finds its exports in `window[name]`. */
export async function scriptOf(entry: string, name: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { lib: { entry, formats: ['iife'], name }, write: false, minify: false },
  });
  return output[0].code;
}
