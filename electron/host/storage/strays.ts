/** Temporary files that a killed host left behind. */
import { join } from 'node:path';
import { parseJson } from '../../../sim/stored/documents.ts';
import { causeOf, type Log } from '../log.ts';
import { filesIn, readTextFile, removeFile, setAside } from './files.ts';

/** The data folder may hold other things, so only files that are named after one of the game's are touched. */
const STRAYS = {
  '.': /^(settings\.ini|(tickets|ladder|designs|armies|record|unclaimed|owner|replays\.index)\.json)\.\d+(\.tmp)?$/,
  runs: /^[A-Z]{4}\.(json|journal)\.\d+(\.tmp)?$/,
  rulesets: /^[\da-f]{64}\.json\.\d+\.tmp$/,
  packs: /\.zip\.\d+\.tmp$/,
  replays: /\.replay\.json\.\d+(\.tmp)?$/,
};

/** Call it before anything is written. It never rejects. */
export async function clearStrays(dataDir: string, log: Log): Promise<void> {
  const report = (error: unknown) => log(`A temporary file could not be cleared (${causeOf(error)})`);
  for (const [folder, pattern] of Object.entries(STRAYS))
    for (const file of (await filesIn(join(dataDir, folder)).catch(report)) ?? [])
      if (pattern.test(file)) await clear(join(dataDir, folder, file)).catch(report);
}

/** Version 0.1.0 ended their names in a bare number. So might a player's own backup, so one that is whole is kept. */
async function clear(path: string): Promise<void> {
  const text = path.endsWith('.tmp') ? '' : ((await readTextFile(path)) ?? '');
  const mayBeWhole = /\.json\.\d+$/.test(path) ? parseJson(text).ok : text !== '';
  await (mayBeWhole ? setAside(path) : removeFile(path));
}
