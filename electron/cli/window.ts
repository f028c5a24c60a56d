/** Finds Electron and runs the desktop app in it. Importing the package instead would start a download with no limit. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

const DOWNLOAD_LIMIT_MS = 45_000;
/** An exit with an error sooner than this means that the window never came up. */
const STARTUP_MS = 10_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The folder of the `electron` package, as seen from a script. */
function findElectronPackage(script: string): string | undefined {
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

function download(electronPackage: string): string | undefined {
  console.error('Downloading Electron for the first start (--browser does without it)...');
  const installer = join(electronPackage, 'install.js');
  spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  return findElectronBinary(electronPackage);
}

/** Resolves with null when the window has been closed, or with the reason why there could be none. */
export async function runWindow(mainScript: string, dataDir: string): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  const electronPackage = findElectronPackage(mainScript);
  if (!electronPackage) return 'Electron is not installed';
  const binary = findElectronBinary(electronPackage) ?? download(electronPackage);
  if (!binary) return 'Electron could not be downloaded';

  const startedAt = Date.now();
  const app = spawn(binary, [mainScript, `--data-dir=${resolve(dataDir)}`], {
    stdio: 'inherit',
    // The terminals of editors built on Electron set this, and it would turn the app into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const failed = await once(app, 'exit').then(
    () => app.exitCode !== 0,
    () => true,
  );
  if (failed && Date.now() - startedAt < STARTUP_MS) return 'Electron could not start';
  if (failed)
    throw new Error(`The game ended unexpectedly (${app.signalCode ?? `exit code ${app.exitCode}`})`);
  return null;
}
