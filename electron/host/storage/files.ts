/** The steps on disk that every stored file shares. */
import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Notice } from '../../../sim/validation/netRefusal.ts';
import { causeOf } from '../log.ts';

export type Notify = (notice: Notice) => void;

export function unlessMissing(error: unknown): null {
  if (causeOf(error) === 'ENOENT') return null;
  throw error;
}

/** What Windows answers while a virus scanner or an indexer holds a file. */
const HELD = ['EPERM', 'EBUSY', 'EACCES'];
/** They add up to a second. */
const PAUSES_MS = [10, 40, 100, 150, 200, 250, 250];

export async function retryWhileHeld<Result>(step: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES_MS) {
    try {
      return await step();
    } catch (error) {
      if (!HELD.includes(causeOf(error))) throw error;
    }
    await sleep(pause);
  }
  return step();
}

/** Null if there is no such file. A byte-order mark is dropped. */
export async function readTextFile(path: string): Promise<string | null> {
  const bytes = await retryWhileHeld(() => readFile(path)).catch(unlessMissing);
  return bytes && new TextDecoder().decode(bytes);
}

/** It changes whenever the file does. */
export async function stampOf(path: string): Promise<string> {
  const file = await stat(path).catch(unlessMissing);
  return file ? `${file.ino} ${file.size} ${file.mtimeMs}` : 'missing';
}

export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(unlessMissing)) ?? [];
}

export async function makeFolder(path: string): Promise<void> {
  await retryWhileHeld(() => mkdir(path, { recursive: true }));
}

function moveFile(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => rename(from, to));
}

export function removeFile(path: string): Promise<void> {
  return retryWhileHeld(() => rm(path, { force: true }));
}

/** Nothing is moved until all of the new content is on disk. With `previous`, the old file is kept under that name. */
export async function replaceFile(path: string, text: string | Uint8Array, previous?: string): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    await retryWhileHeld(() => writeAndSync(temporary, text));
    if (previous) await moveFile(path, previous).catch(unlessMissing);
    await moveFile(temporary, path);
  } catch (error) {
    // The first cause is the one to report, and the next start clears what is left.
    await removeFile(temporary).catch(() => {});
    throw error;
  }
  await retryWhileHeld(() => syncFolder(dirname(path)));
}

/** A handle's `writeFile` goes on after a short write, until all is written or the system gives a cause. */
async function writeAndSync(path: string, text: string | Uint8Array): Promise<void> {
  const file = await open(path, 'w');
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A new or renamed file outlasts a power cut only once its folder is synced. Windows and some shares have no such call. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  try {
    await folder.sync();
  } catch (error) {
    if (!['EINVAL', 'ENOTSUP'].includes(causeOf(error))) throw error;
  } finally {
    await folder.close();
  }
}

export function setAsidePath(path: string): string {
  return join(
    dirname(path),
    'set-aside',
    `${new Date().toISOString().replaceAll(':', '-')}-${basename(path)}`,
  );
}

/** Moves a file that cannot be used out of the way of the next write, and gives its new path. */
export async function setAside(path: string): Promise<string> {
  const keptAs = setAsidePath(path);
  await makeFolder(dirname(keptAs));
  await moveFile(path, keptAs);
  return keptAs;
}
