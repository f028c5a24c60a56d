import { mkdir, open, rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { NetRefusal, Notice } from '../../../sim/protocol/netRefusal.ts';
import { causeOf } from '../log.ts';

export type Tell = (notice: Notice) => void;

export function unlessMissing(error: unknown): null {
  if (causeOf(error) === 'ENOENT') return null;
  throw error;
}

/** Unlike a buffer's own `toString`, it drops a byte-order mark. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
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
  await rename(path, keptAs);
  tell({ code: why === 'documentNewer' ? 'setAsideNewer' : 'setAsideDamaged', values: { file, keptAs } });
}
