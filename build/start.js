/** `npm start [-- OPTIONS]`: the command line, built again first if a source file is newer than it. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const CLI = 'dist/node/cli.mjs';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = ['assets', 'build', 'content', 'electron', 'renderer', 'sim'].flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
]);
const builtAt = Math.min(changedAt(CLI), changedAt('dist/renderer/index.html'));

if (['package.json', ...sources].some((source) => changedAt(source) > builtAt)) {
  const { buildGame } = await import('./bundle.js');
  await buildGame('dist');
}
await import(pathToFileURL(CLI).href);
