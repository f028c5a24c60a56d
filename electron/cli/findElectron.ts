/** Whether Electron can run here. Importing its package instead would start a download with no limit. */
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The folder of the `electron` package, as seen from a script. */
export function findElectronPackage(script: string): string | undefined {
  const manifests = createRequire(script).resolve.paths('electron') ?? [];
  return manifests
    .map((folder) => join(folder, 'electron', 'package.json'))
    .filter(existsSync)
    .map(dirname)[0];
}

export function findElectronBinary(electronPackage: string): string | undefined {
  const pointer = join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const binary = join(electronPackage, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}
