import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../../build/bundle.js';
import { filesOf, writeFiles } from '../host/support/files.ts';

let built;

async function build() {
  const folder = mkdtempSync(join(tmpdir(), 'cli-'));
  try {
    await bundle('node', folder);
    return filesOf(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Puts the built command line in `folder/node`, and gives its path. Test files in one process share the build. */
export async function buildCli(folder) {
  writeFiles(folder, await (built ??= build()));
  return join(folder, 'node/cli.mjs');
}
