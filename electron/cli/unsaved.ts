/** Ctrl+C while the disk refuses writes: nothing is given up without a word and a choice. */
import { homedir, tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { causes } from '../../content/text/en/storage.json';
import type { Unsaved, UnsavedWork } from '../host/storage/unsaved.ts';
import { explain } from './terminal.ts';

const RETRY_MS = 1000;
const CAUSES = new Map(Object.entries(causes));

/** Where someone can be asked. */
export interface Console {
  /** Absent when nobody is at a terminal. */
  input?: NodeJS.ReadableStream;
  /** Aborted once nobody will answer. */
  unattended?: AbortSignal;
  say(line: string): void;
}

/** Resolves once it is in the data folder (true), or was written elsewhere or given up (false). */
export async function settleUnsaved(work: UnsavedWork, terminal: Console): Promise<boolean> {
  const unsaved = await work.retry();
  if (unsaved.length === 0) return true;
  terminal.say(['Not saved:', ...unsaved.map(describe)].join('\n  '));
  const isSaved = terminal.input ? await ask(work, terminal, terminal.input) : null;
  if (isSaved !== null) return isSaved;
  // Nobody can be asked, and a service manager would not wait for long.
  for (const folder of [homedir(), tmpdir()]) if (await saveTo(work, folder, terminal)) break;
  return false;
}

function describe({ kind, name, round, cause }: Unsaved): string {
  return `the ${kind} ${name}, up to round ${round} (${CAUSES.get(cause) ?? cause})`;
}

/** Null if the input ends or fails first, as it does when the terminal is closed. */
async function ask(
  work: UnsavedWork,
  terminal: Console,
  input: NodeJS.ReadableStream,
): Promise<boolean | null> {
  terminal.say(
    'Waiting: it is saved as soon as the disk allows. Or type another folder to save it in, or press Ctrl+C again to lose it.',
  );
  const lines = createInterface({ input, signal: terminal.unattended });
  const waiting = new AbortController();
  const elsewhere = async () => {
    for await (const line of lines)
      if (line.trim() !== '' && (await saveTo(work, folderOf(line), terminal))) return false;
    return null;
  };
  const saved = waitUntilSaved(work, waiting.signal);
  const isSaved = await Promise.race([saved, elsewhere().catch(() => null)]);
  waiting.abort();
  lines.close();
  if (isSaved) terminal.say('Saved.');
  return isSaved;
}

async function waitUntilSaved(work: UnsavedWork, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted && (await work.retry()).length > 0) await sleep(RETRY_MS);
  return !signal.aborted;
}

/** No shell has read this line. */
function folderOf(line: string): string {
  return line
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^~(?=$|[/\\])/, () => homedir());
}

async function saveTo(work: UnsavedWork, folder: string, terminal: Console): Promise<boolean> {
  try {
    const copy = await work.saveTo(folder);
    terminal.say(`Saved in ${copy}. Copy what is in it into the data folder, or open its files in the game.`);
    return true;
  } catch (error) {
    terminal.say(`It could not be saved in ${folder}: ${explain(error, { withSubject: false })}`);
    return false;
  }
}
