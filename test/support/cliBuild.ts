import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundle } from '../../build/bundle.js';

const ID = 'virtual:cli-build';

/** Its module gives the folder of a built command line. That is made when a test first imports it, once for all workers. */
export function cliBuild(): Plugin {
  return {
    name: 'cli-build',
    resolveId: (source) => (source === ID ? `\0${ID}` : null),
    load: async (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(await (built ??= build()))}` : null,
  };
}

let built: Promise<string> | undefined;

async function build() {
  const folder = mkdtempSync(join(tmpdir(), 'cli-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  await bundle('node', folder);
  return folder;
}
