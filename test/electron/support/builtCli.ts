import { cpSync } from 'node:fs';
import { join } from 'node:path';
import built from 'virtual:cli-build';

/** Puts a copy of the built command line in `folder/node`, and gives its path. */
export function copyCli(folder) {
  cpSync(built, folder, { recursive: true });
  return join(folder, 'node/cli.mjs');
}
