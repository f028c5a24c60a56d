/** The steps on disk that every stored file shares. */
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NetRefusal, Notice } from '../../../sim/protocol/netRefusal.ts';
import { causeOf } from '../log.ts';

export type Tell = (notice: Notice) => void;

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

/** Unlike a buffer's own `toString`, it drops a byte-order mark. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

export async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(unlessMissing)) ?? [];
}

export function moveFile(from: string, to: string): Promise<void> {
  return retryWhileHeld(() => rename(from, to));
}

export function removeFile(path: string): Promise<void> {
  return retryWhileHeld(() => rm(path, { force: true }));
}

/** Nothing is moved until all of the new content is on disk. With `previous`, the old file is kept under that name. */
export async function replaceFile(path: string, text: string, previous?: string): Promise<void> {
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
async function writeAndSync(path: string, text: string): Promise<void> {
  const file = await open(path, 'w');
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A new or renamed file outlasts a power cut only once its folder is synced. Windows has no such call. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Moves a file that cannot be used out of the way of the next write, and says so. */
export async function setAside(path: string, why: NetRefusal['code'], tell: Tell): Promise<void> {
  const file = basename(path);
  const keptAs = join(dirname(path), 'set-aside', `${new Date().toISOString().replaceAll(':', '-')}-${file}`);
  await mkdir(dirname(keptAs), { recursive: true });
  await moveFile(path, keptAs);
  tell({ code: why === 'documentNewer' ? 'setAsideNewer' : 'setAsideDamaged', values: { file, keptAs } });
}
