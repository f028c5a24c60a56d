import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** @typedef {'node' | 'renderer'} Part */

/** @param {Part} part */
export function configOf(part) {
  return fileURLToPath(new URL(`vite.${part}.ts`, import.meta.url));
}

/**
 * Builds one part of the game into `folder/part`.
 * @param {Part} part
 * @param {string} folder
 * @param {import('vite').BuildOptions} [options]
 */
export function bundle(part, folder, options) {
  return build({
    configFile: configOf(part),
    logLevel: 'warn',
    build: { outDir: resolve(folder, part), ...options },
  });
}

/**
 * Builds both parts, or ends the process with the bundler's account of the fault.
 * @param {string} folder
 */
export async function buildGame(folder) {
  console.error('Building Last Plateau...');
  try {
    await bundle('renderer', folder);
    await bundle('node', folder);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
