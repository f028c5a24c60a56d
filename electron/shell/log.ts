import { appendFileSync, renameSync } from 'node:fs';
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
  // Written at once, so that the last line before a crash or a quit is in the file.
  const write: Log = (line) => {
    try {
      appendFileSync(file, `${new Date().toISOString()} ${line}\n`);
    } catch (error) {
      // A full disk must not stop the game.
      console.error(error);
    }
  };
  return { file, write };
}
