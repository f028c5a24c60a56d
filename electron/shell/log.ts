import { createWriteStream, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../host/log.ts';

/** Each start begins a new log and keeps the one before, which is the one that a crash is in. It never throws. */
export function openLog(dataDir: string): { file: string; write: Log } {
  const file = join(dataDir, 'last-plateau.log');
  try {
    renameSync(file, join(dataDir, 'last-plateau.previous.log'));
  } catch {
    // There is none yet, or another program holds it. Then this start's lines go after the last one's.
  }
  const stream = createWriteStream(file, { flags: 'a' });
  // A full disk must not stop the game.
  stream.on('error', console.error);
  return { file, write: (line) => stream.write(`${new Date().toISOString()} ${line}\n`) };
}
