/** Every input of a run, a line each, under a first line that says how the run was set up. */
import { closeSync, constants, fdatasync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { check } from '../../../sim/protocol/checking.ts';
import {
  formatDocument,
  parseDocument,
  parseJson,
  type DocumentFormat,
} from '../../../sim/protocol/documents.ts';
import { inputSchema, setupSchema, type Setup } from '../../../sim/protocol/input.ts';
import { VERSION, versionSchema } from '../../../sim/protocol/version.ts';
import { setAside, textOf, unlessMissing, type Tell } from './files.ts';

/** `setup` is null if the journal does not go back to the start. */
const headSchema = z.object({ rules: versionSchema, setup: setupSchema.nullable() });
const JOURNAL: DocumentFormat<z.infer<typeof headSchema>> = {
  name: 'journal',
  schema: headSchema,
  upgrades: [],
};

const entrySchema = z.object({
  /** How many inputs came before it. */
  index: z.int().min(0),
  tick: z.int().min(0),
  input: inputSchema,
  /** Absent for what a bot or the room did. */
  sender: z.object({ member: z.int(), id: z.int() }).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

function readEntry(line: string): Entry | null {
  const json = parseJson(line);
  const entry = json.ok ? check(entrySchema, json.data, 'documentDamaged') : json;
  return entry.ok ? entry.data : null;
}

export class Journal {
  /** Bytes that are known to be good. A failed or torn write beyond them is written over. */
  private length = 0;
  private mayHaveTail = true;
  private unwritten: string[] = [];

  constructor(
    readonly path: string,
    private readonly tell: Tell,
  ) {}

  begin(setup: Setup | null): void {
    this.length = 0;
    this.mayHaveTail = true;
    this.unwritten = [formatDocument(JOURNAL, { rules: VERSION, setup })];
  }

  add(entry: Entry): void {
    this.unwritten.push(JSON.stringify(entry));
  }

  /** Gives the unbroken run of entries from an index on, and readies the file for more. */
  async resume(from: number): Promise<Entry[]> {
    const bytes = await readFile(this.path).catch(unlessMissing);
    this.begin(null);
    if (!bytes) return [];
    const lines = textOf(bytes).split('\n');
    // An unfinished last line was cut off by a crash, and was never acknowledged.
    const unended = lines.length === 1 || readEntry(lines.at(-1) ?? '') ? lines.slice(-1) : [];
    const [head = '', ...rest] = [...lines.slice(0, -1), ...unended].filter((line) => line.trim() !== '');
    const reading = parseDocument(JOURNAL, head);
    if (!reading.ok) {
      await setAside(this.path, reading.refusal.code, this.tell);
      return [];
    }

    const entries: Entry[] = [];
    let lastIndex = -1;
    this.unwritten = [head];
    for (const line of rest) {
      const entry = readEntry(line);
      if (!entry || entry.index <= lastIndex || entry.index > from + entries.length) {
        await setAside(this.path, 'documentDamaged', this.tell);
        return entries;
      }
      lastIndex = entry.index;
      if (entry.index >= from) entries.push(entry);
      this.unwritten.push(line);
    }
    this.length = bytes.lastIndexOf('\n') + 1;
    this.unwritten = unended;
    return entries;
  }

  /** Writes and syncs all that was added. After a failure, the next call tries the same lines again. */
  async flush(): Promise<void> {
    const count = this.unwritten.length;
    if (count === 0) return;
    const bytes = bytesOf(this.unwritten);
    if (this.length === 0) await mkdir(dirname(this.path), { recursive: true });
    const hadTail = this.mayHaveTail;
    this.mayHaveTail = true;
    // Only the sync waits for the disk. Each awaited step would also wait its turn behind every room's work.
    const file = openSync(this.path, constants.O_WRONLY | constants.O_CREAT);
    try {
      for (let done = 0; done < bytes.length;)
        done += writeSync(file, bytes, done, bytes.length - done, this.length + done);
      if (hadTail) ftruncateSync(file, this.length + bytes.length);
      await promisify(fdatasync)(file);
    } finally {
      closeSync(file);
    }
    this.length += bytes.length;
    this.mayHaveTail = false;
    this.unwritten.splice(0, count);
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }
}

function bytesOf(lines: string[]): Buffer {
  return Buffer.from(`${lines.join('\n')}\n`);
}
