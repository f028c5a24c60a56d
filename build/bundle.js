import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const PARTS = /** @type {const} */ (['node', 'renderer']);

/**
 * Builds one part of the game into `folder/part`.
 * @param {(typeof PARTS)[number]} part
 * @param {string} folder
 * @param {import('vite').BuildOptions} [options]
 */
export function bundle(part, folder, options) {
  return build({
    configFile: fileURLToPath(new URL(`vite.${part}.ts`, import.meta.url)),
    logLevel: 'warn',
    build: { outDir: resolve(folder, part), ...options },
  });
}
