import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** Release 0.1.0. */
export const RELEASE_COMMIT = '9693591';

/** Takes the release from git, into a folder from which today's `node_modules` are found. */
export function checkOutRelease(name, paths = []) {
  const root = resolve('node_modules/.cache', name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE_COMMIT, ...paths], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', root], { input: archive });
  return root;
}
