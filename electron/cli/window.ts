/** Runs the desktop app in Electron. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { findElectronBinary, findElectronPackage, hasDisplay } from './findElectron.ts';
import { installElectron, type InstallOptions } from './installElectron.ts';

/** An exit with an error sooner than this means that the window never came up. */
const STARTUP_MS = 10_000;
/** Electron's helper processes can keep its output open after it has gone. */
const LAST_OUTPUT_MS = 1000;
const NO_SANDBOX = /SUID sandbox helper binary|No usable sandbox/;
const RUN_AS_ROOT = /Running as root without --no-sandbox/;

interface AppOptions {
  dataDir: string;
  allowHost?: string[];
  pack?: string[];
}

/** Resolves with null when the window has been closed, or with the reason why there could be none. */
export async function runWindow(
  mainScript: string,
  options: AppOptions,
  install: InstallOptions,
): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display';
  const electronPackage = findElectronPackage(mainScript);
  if (!electronPackage) return 'Electron is not installed';
  if (!findElectronBinary(electronPackage)) {
    const obstacle = await installElectron(electronPackage, install);
    if (obstacle !== null) return obstacle;
  }
  const binary = findElectronBinary(electronPackage);
  return binary ? runElectron(binary, mainScript, options) : "Electron's binary is missing";
}

async function runElectron(binary: string, mainScript: string, options: AppOptions): Promise<string | null> {
  const startedAt = Date.now();
  const names = (options.allowHost ?? []).map((name) => `--allow-host=${name}`);
  const packs = (options.pack ?? []).map((path) => `--pack=${resolve(path)}`);
  const app = spawn(binary, [mainScript, `--data-dir=${resolve(options.dataDir)}`, ...names, ...packs], {
    stdio: ['inherit', 'inherit', 'pipe'],
    // The terminals of editors built on Electron set this, and it would turn the app into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let refusal: string | undefined;
  const output = createInterface(app.stderr).on('line', (line) => {
    if (NO_SANDBOX.test(line) || RUN_AS_ROOT.test(line)) refusal = line;
    else console.error(line);
  });
  const outputEnded = new Promise((done) => output.once('close', done));
  const failed = await once(app, 'exit').then(
    () => app.exitCode !== 0,
    () => true,
  );
  await Promise.race([outputEnded, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
  app.stderr.destroy();

  if (!failed) return null;
  if (refusal !== undefined) {
    if (RUN_AS_ROOT.test(refusal)) return 'Electron does not run as root';
    console.error(sandboxRemedy(binary));
    return 'Electron has no sandbox yet';
  }
  if (Date.now() - startedAt < STARTUP_MS) return 'Electron could not start';
  throw new Error(`The game ended unexpectedly (${app.signalCode ?? `exit code ${app.exitCode}`})`);
}

function sandboxRemedy(binary: string): string {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", String.raw`'\''`)}'`;
  return [
    "This system lets Electron make its sandbox only through a helper that root owns. For the game's own window, run this once:",
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}
