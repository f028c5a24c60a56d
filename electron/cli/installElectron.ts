/**
 * Installs Electron's binary. The package's own downloader cannot resume, so the archive is fetched here into that
 * downloader's cache, where the package's install script then finds it.
 */
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import envPaths from 'env-paths';
import { z } from 'zod';
import { resumeDownload } from './download.ts';
import { explain } from './terminal.ts';

const FIRST_WAIT_MS = 20_000;
const MEGABYTE = 1_000_000;
const PROGRESS_STEP = 5 * MEGABYTE;

export interface InstallOptions {
  /** Stops a download that is going on in the background. */
  signal: AbortSignal;
  cacheDir?: string;
  firstWaitMs?: number;
}

/**
 * Resolves with null once Electron is installed, or with the reason why it is not yet. Only the first start waits,
 * and briefly; after that the download goes on in the background.
 */
export async function installElectron(
  electronPackage: string,
  options: InstallOptions,
): Promise<string | null> {
  const { signal, firstWaitMs = FIRST_WAIT_MS } = options;
  const { cacheDir = envPaths('last-plateau', { suffix: '' }).cache } = options;
  const folder = join(cacheDir, 'electron-download');
  const failure = (error: unknown) => `Electron could not be installed (${rootCause(error)})`;

  let isFirstTry: boolean;
  try {
    isFirstTry = mkdirSync(folder, { recursive: true }) !== undefined;
  } catch (error) {
    return failure(error);
  }
  const outcome = install(electronPackage, folder, signal).then(() => null, failure);
  if (isFirstTry) {
    console.error(
      `Downloading Electron for the game's own window. After ${firstWaitMs / 1000} seconds the game starts without it.`,
    );
    const early = await Promise.race([outcome, sleep(firstWaitMs, undefined, { ref: false })]);
    if (early !== undefined) return early;
  }
  void outcome.then((obstacle) => {
    if (signal.aborted) return;
    console.error(
      obstacle === null
        ? 'Electron is installed: the next start opens the game in its own window.'
        : `${obstacle}. The next start tries again, and keeps what has arrived.`,
    );
  });
  return 'Electron is downloading in the background';
}

async function install(electronPackage: string, folder: string, signal: AbortSignal): Promise<void> {
  const read = (name: string): unknown => JSON.parse(readFileSync(join(electronPackage, name), 'utf8'));
  const { version } = z.object({ version: z.string() }).parse(read('package.json'));
  const { platform, arch } = process;
  const installer = join(electronPackage, 'install.js');
  const partial = join(folder, `${version}-${platform}-${arch}.zip`);

  // The installer's own copy of the library, so that both agree on mirrors and on the cache.
  const library = pathToFileURL(createRequire(installer).resolve('@electron/get')).href;
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- An import by path has no type.
  const { downloadArtifact }: typeof import('@electron/get') = await import(library);
  await downloadArtifact({
    artifactName: 'electron',
    version,
    platform,
    arch,
    checksums: z.record(z.string(), z.string()).parse(read('checksums.json')),
    cacheRoot: process.env.electron_config_cache,
    tempDirectory: folder,
    downloader: {
      async download(url, target) {
        await resumeDownload(url, partial, { signal, onProgress: progressPrinter() });
        // Moved out of the way, so that an archive which fails its checksum is not resumed.
        await rename(partial, target);
      },
    },
  });
  await promisify(execFile)(process.execPath, [installer], {
    signal,
    env: {
      ...process.env,
      ELECTRON_INSTALL_PLATFORM: platform,
      ELECTRON_INSTALL_ARCH: arch,
      npm_config_arch: arch,
    },
  });
  await rm(folder, { recursive: true, force: true });
}

/** Whole lines, since the game's own output may come between them. */
function progressPrinter(): (received: number, total: number | null) => void {
  const megabytes = (bytes: number) => Math.round(bytes / MEGABYTE);
  let next = 0;
  return (received, total) => {
    if (received < next && received !== total) return;
    next = received + PROGRESS_STEP;
    console.error(`Electron: ${megabytes(received)}${total === null ? '' : ` of ${megabytes(total)}`} MB`);
  };
}

/** `fetch` says only "fetch failed", and a failed script's reason is the first line that it printed. */
function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (error instanceof Error && error.cause) return rootCause(error.cause);
  const printed = z.object({ stderr: z.string().trim().min(1) }).safeParse(error).data?.stderr;
  return printed?.split('\n')[0] ?? explain(error);
}
