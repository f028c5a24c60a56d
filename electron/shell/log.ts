import { createWriteStream, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../host/log.ts';

/** Each start begins a new log and keeps the one before, which is the one that a crash is in. */
export function openLog(dataDir: string): { file: string; write: Log } {
  const file = join(dataDir, 'last-plateau.log');
  if (existsSync(file)) renameSync(file, join(dataDir, 'last-plateau.previous.log'));
  const stream = createWriteStream(file);
  // A full disk must not stop the game.
  stream.on('error', console.error);
  return { file, write: (line) => stream.write(`${new Date().toISOString()} ${line}\n`) };
}
