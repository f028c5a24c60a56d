/** Writes a run's journal. What the disk refuses is kept, and goes with the next flush. */
import { closeSync, constants, fdatasync, fstatSync, openSync, writeSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Setup } from '../../../sim/api/input.ts';
import { VERSION } from '../../../sim/protocol/version.ts';
import type { Entry } from '../run/entry.ts';
import { emptyLedger } from '../run/ledger.ts';
import type { Roster } from '../run/roster.ts';
import { makeFolder, replaceFile, retryWhileHeld, unlessMissing } from './files.ts';
import { formatHead, formatLine, formatProgress, type Head } from './journalFormat.ts';
import { formatSnapshot, type Snapshot } from './snapshot.ts';

/** Far above real play. Someone who joins and leaves without end must not fill the disk with rosters. */
const MOST_ROSTER_BYTES = 500_000;

export class Journal {
  /** It has lost its beginning or grown too long, so a new one should begin at the next snapshot. */
  needsNewBase = false;
  /** Where the file that is there now must be copied before it is replaced. */
  keepOldAs: string | null = null;
  /** Bytes that are known to be good. A failed write beyond them is written over. At 0 the file is written whole. */
  private length = 0;
  private unwritten = '';
  private progress = { entries: 0, tick: 0 };
  private writtenProgress = '';
  private lastRoster = '';
  private rosterBytes = 0;
  private readonly head: string;

  constructor(
    private readonly path: string,
    head: Head,
  ) {
    this.head = formatHead(head);
  }

  /** Without a setup, the snapshot itself is what the entries go on from. */
  static begin(path: string, setup: Setup | null, snapshot: Snapshot): Journal {
    const startedAt = snapshot.recording?.startedAt ?? Date.now();
    const journal = new Journal(path, { rules: VERSION, ruleset: snapshot.ruleset, setup, startedAt });
    if (!setup) journal.addBase(formatSnapshot(snapshot));
    journal.noteSnapshot(snapshot);
    return journal;
  }

  addBase(base: string): void {
    this.unwritten += formatLine({ base });
  }

  add(entry: Entry): void {
    this.unwritten += formatLine(entry);
    this.reach(entry.index + 1, entry.tick);
  }

  /** Adds the roster if it has changed. The ledgers are left out, since they follow from the entries. */
  noteSnapshot({ roster, port, inputs, tick, summary }: Snapshot): void {
    const members = roster.members.map((member) => ({ ...member, ledger: emptyLedger() }));
    const room: { roster: Roster; port: number | null } = { roster: { ...roster, members }, port };
    const text = JSON.stringify(room);
    this.reach(inputs, tick);
    if (text === this.lastRoster) return;
    this.unwritten += formatLine({ ...room, inputs, savedAt: summary.savedAt });
    this.lastRoster = text;
    this.rosterBytes += text.length;
    this.needsNewBase ||= this.rosterBytes > MOST_ROSTER_BYTES;
  }

  /** The whole file, for a journal of which nothing is written yet. */
  get text(): string {
    return this.head + formatProgress(this.progress) + this.unwritten;
  }

  /** Writes and syncs all that was added. */
  async flush(): Promise<void> {
    const { unwritten, text } = this;
    const progress = formatProgress(this.progress);
    if (unwritten === '' && progress === this.writtenProgress) return;
    if (this.length > 0 && (await retryWhileHeld(() => this.append(unwritten, progress))))
      this.length += Buffer.byteLength(unwritten);
    else {
      this.needsNewBase ||= this.length > 0;
      await this.replace(text);
      this.length = Buffer.byteLength(text);
    }
    this.unwritten = this.unwritten.slice(unwritten.length);
    this.writtenProgress = progress;
  }

  private reach(entries: number, tick: number): void {
    this.progress = {
      entries: Math.max(entries, this.progress.entries),
      tick: Math.max(tick, this.progress.tick),
    };
  }

  /** False if the file was deleted or cut since the last flush. */
  private async append(lines: string, progress: string): Promise<boolean> {
    // Only the sync waits for the disk. Each awaited step would also wait its turn behind every room's work.
    const file = openSync(this.path, constants.O_WRONLY | constants.O_CREAT);
    try {
      if (fstatSync(file).size < this.length) return false;
      writeAt(file, lines, this.length);
      writeAt(file, progress, Buffer.byteLength(this.head));
      await promisify(fdatasync)(file);
      return true;
    } finally {
      closeSync(file);
    }
  }

  private async replace(text: string): Promise<void> {
    const { path, keepOldAs } = this;
    await makeFolder(dirname(keepOldAs ?? path));
    if (keepOldAs) await retryWhileHeld(() => copyFile(path, keepOldAs)).catch(unlessMissing);
    this.keepOldAs = null;
    await replaceFile(path, text);
  }
}

function writeAt(file: number, text: string, position: number): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;)
    done += writeSync(file, bytes, done, bytes.length - done, position + done);
}
