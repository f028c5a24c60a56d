/** A run on disk: a snapshot from its latest phase, and the journal that brings that up to date. */
import { dirname, join } from 'node:path';
import type { Ruleset } from '../../../content/ruleset.ts';
import { parseDocument } from '../../../sim/stored/documents.ts';
import type { Setup } from '../../../sim/api/input.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { Queue } from '../../../sim/queue.ts';
import { causeOf } from '../log.ts';
import type { Entry } from '../run/entry.ts';
import { DocumentFile } from './documentFile.ts';
import { makeFolder, readTextFile, removeFile, replaceFile, setAsidePath, type Notify } from './files.ts';
import { Journal } from './journal.ts';
import { entriesFrom, isNewerJournal, parseJournal } from './journalFormat.ts';
import {
  isPlayable,
  playOn,
  renamed,
  resumeJournal,
  rulesetIdOf,
  snapshotFromJournal,
  type SavedRun,
} from './recovery.ts';
import { rulesetPath, type Rulesets } from './rulesets.ts';
import { formatSnapshot, RUN, type Snapshot } from './snapshot.ts';

export type SaveHeader = Pick<Snapshot, 'summary' | 'roster' | 'port'>;

const UNREADABLE: NetRefusal = { code: 'saveUnreadable' };

export class RunSave {
  /** Of the latest snapshot, without its match. Null while there is no run that this game can open. */
  header: SaveHeader | null = null;
  /** The cause of the last write's failure. */
  failure: string | null = null;
  /** One of its files comes from a newer game, so none is touched. */
  isNewer = false;
  private readonly file: DocumentFile<Snapshot>;
  private readonly journalPath: string;
  private journal: Journal | null = null;
  private setup: Setup | null = null;
  /** The run's, until its file is known to be whole. */
  private unkeptRuleset: Ruleset | null = null;
  private readonly queue = new Queue();
  private isWriteQueued = false;
  private unwritten: string | null = null;
  /** Those since the latest snapshot. */
  private entries: Entry[] = [];
  private unreadRecording: { path: string; text: string } | null = null;
  private mustRemove = false;
  private isDeleting = false;

  constructor(
    private readonly rulesets: Rulesets,
    folder: string,
    readonly code: string,
    private readonly notify: Notify,
  ) {
    this.file = new DocumentFile(RUN, join(folder, `${code}.json`), notify);
    this.journalPath = join(folder, `${code}.journal`);
  }

  /** Reads enough to offer the run under Continue. */
  async readHeader(): Promise<void> {
    await this.readSnapshot().catch((error: unknown) => this.notifyUnreadable(error));
  }

  /** Readies the run to be played on. One whose ruleset is missing is left as it is, to open once that is back. */
  async open(): Promise<SavedRun | NetRefusal> {
    await this.retry();
    try {
      const stored = await this.readSnapshot();
      if (!stored) return UNREADABLE;
      const ruleset = await this.rulesets.find(stored.ruleset, stored.packedRuleset);
      if (!ruleset.ok) return ruleset.refusal;
      const snapshot = (await this.replaceInvalid(ruleset.data, stored)) ?? stored;
      this.unkeptRuleset = ruleset.data;
      this.setAsideUnreadRecording(snapshot);
      // What the disk has refused is in memory alone.
      return this.withEntries(
        ruleset.data,
        this.failure && this.journal ? snapshot : await this.resume(snapshot),
      );
    } catch (error) {
      this.notifyUnreadable(error);
      return UNREADABLE;
    }
  }

  /** The next snapshot is the first of a new run. Without a setup, that run is already under way. */
  begin(setup: Setup | null): void {
    this.setup = setup;
    this.journal = null;
  }

  append(entry: Entry): void {
    this.entries.push(structuredClone(entry));
    this.journal?.add(entry);
    this.queueWrite();
  }

  saveSnapshot(ruleset: Ruleset, fields: Omit<Snapshot, 'ruleset' | 'packedRuleset'>): void {
    const snapshot = { ...fields, ruleset: ruleset.id };
    this.rulesets.remember(ruleset);
    this.unkeptRuleset = ruleset;
    if (this.journal?.needsNewBase) this.begin(null);
    this.journal ??= Journal.begin(this.journalPath, this.setup, snapshot);
    this.journal.noteSnapshot(snapshot);
    this.setHeader(snapshot);
    this.unwritten = formatSnapshot(snapshot);
    this.entries = [];
    this.queueWrite();
  }

  /** The player is told if the files cannot be removed. */
  discard(): void {
    this.header = this.unwritten = this.journal = this.unkeptRuleset = null;
    this.entries = [];
    this.mustRemove = true;
    this.queueWrite();
  }

  /** As `discard`, but a failure is the answer, and the run is then offered again. */
  async delete(): Promise<NetRefusal | null> {
    if (this.isNewer) return UNREADABLE;
    this.isDeleting = true;
    this.discard();
    await this.settled();
    const cause = this.failure;
    this.isDeleting = this.mustRemove = false;
    this.failure = null;
    if (!cause) return null;
    await this.readHeader();
    return { code: 'deleteFailed', values: { cause } };
  }

  get unsaved(): Unsaved | null {
    const { code, header, failure } = this;
    return header && failure
      ? { kind: 'run', name: code, round: header.summary.round, cause: failure }
      : null;
  }

  retry(): Promise<void> {
    if (this.unsaved) this.queueWrite();
    return this.settled();
  }

  /** The run with all that was handed over, written or not. */
  async latest(): Promise<{ ruleset: Ruleset; snapshot: Snapshot }> {
    const snapshot = await this.queue.add(() => this.latestSnapshot());
    const ruleset = snapshot && (await this.rulesets.find(snapshot.ruleset, snapshot.packedRuleset));
    if (!snapshot || !ruleset?.ok) throw new Error(`${this.code} has no snapshot that can be played`);
    return { ruleset: ruleset.data, snapshot: await playOn(this.withEntries(ruleset.data, snapshot)) };
  }

  /** Resolves once all that was handed over so far is on disk, or has failed to get there. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async latestSnapshot(): Promise<Snapshot | null> {
    const held = this.unwritten === null ? null : parseDocument(RUN, this.unwritten);
    return held?.ok ? held.data : this.file.read();
  }

  private withEntries(ruleset: Ruleset, snapshot: Snapshot): SavedRun {
    return { ruleset, snapshot, entries: structuredClone(entriesFrom(this.entries, snapshot.inputs)) };
  }

  private async readSnapshot(): Promise<Snapshot | null> {
    // A journal that cannot be read is reported by whatever needs its lines.
    const hasNewerJournal = isNewerJournal((await readTextFile(this.journalPath).catch(() => null)) ?? '');
    if (hasNewerJournal && !this.isNewer)
      this.notify({ code: 'needsNewerGame', values: { file: `${this.code}.journal` } });
    const stored = hasNewerJournal ? null : await this.latestSnapshot();
    this.isNewer = hasNewerJournal || this.file.newer !== null;
    const found = this.isNewer ? null : (stored ?? (await this.restoreFromJournal()));
    const snapshot = found && renamed(found, this.code);
    this.setHeader(snapshot);
    return snapshot;
  }

  private async restoreFromJournal(): Promise<Snapshot | null> {
    const contents = parseJournal((await readTextFile(this.journalPath)) ?? '');
    const id = rulesetIdOf(contents);
    if (id === null) return null;
    const ruleset = await this.rulesets.find(id);
    if (!ruleset.ok) {
      this.notify({ code: 'journalLacksRuleset', values: { code: this.code, file: rulesetPath(id) } });
      return null;
    }
    const snapshot = await snapshotFromJournal(ruleset.data, this.code, contents);
    return snapshot && this.adoptRestored(ruleset.data, snapshot);
  }

  /** What takes the place of a snapshot that fails validation. Where nothing can, it is left as it is. */
  private async replaceInvalid(ruleset: Ruleset, stored: Snapshot): Promise<Snapshot | null> {
    // The files are behind what is in memory alone.
    if (this.unwritten !== null || isPlayable(ruleset, stored)) return null;
    const previous = await this.file.readPrevious();
    if (previous?.ruleset === ruleset.id && isPlayable(ruleset, previous)) {
      await this.file.setAsideCurrent();
      this.notify({ code: 'usedPrevious', values: { file: this.file.name } });
      return renamed(previous, this.code);
    }
    const contents = parseJournal((await readTextFile(this.journalPath)) ?? '');
    const restored =
      rulesetIdOf(contents) === ruleset.id && (await snapshotFromJournal(ruleset, this.code, contents));
    if (!restored || !isPlayable(ruleset, restored)) return null;
    await this.file.setAsideCurrent();
    return this.adoptRestored(ruleset, restored);
  }

  private async adoptRestored(ruleset: Ruleset, snapshot: Snapshot): Promise<Snapshot> {
    this.unkeptRuleset = ruleset;
    this.notify({ code: 'restoredFromJournal', values: { round: snapshot.summary.round } });
    this.setHeader(snapshot);
    this.unwritten = formatSnapshot(snapshot);
    this.queueWrite();
    await this.settled();
    return snapshot;
  }

  private async resume(stored: Snapshot): Promise<Snapshot> {
    const text = await readTextFile(this.journalPath);
    const contents = text === null ? null : parseJournal(text);
    const { snapshot, entries, journal } = resumeJournal(this.journalPath, contents, stored, this.notify);
    this.journal = journal;
    this.entries = entries;
    this.setHeader(snapshot);
    this.queueWrite();
    return snapshot;
  }

  /** The next snapshot will be without it. */
  private setAsideUnreadRecording({ unreadRecording }: Snapshot): void {
    if (unreadRecording === undefined || this.unreadRecording) return;
    const path = setAsidePath(join(dirname(this.journalPath), `${this.code}.recording.json`));
    this.unreadRecording = { path, text: JSON.stringify(unreadRecording) };
    this.notify({ code: 'recordingSetAside', values: { keptAs: path } });
  }

  private setHeader(snapshot: Snapshot | null): void {
    this.header = snapshot && { summary: snapshot.summary, roster: snapshot.roster, port: snapshot.port };
  }

  private notifyUnreadable(error: unknown): void {
    this.notify({ code: 'fileUnreadable', values: { file: `runs/${this.code}`, cause: causeOf(error) } });
  }

  /** Whatever arrives while one write is under way shares the next. */
  private queueWrite(): void {
    if (this.isWriteQueued) return;
    this.isWriteQueued = true;
    void this.queue.add(async () => {
      this.isWriteQueued = false;
      this.report(await this.write().then(() => null, causeOf));
    });
  }

  private async write(): Promise<void> {
    if (this.mustRemove) await this.remove();
    const { unkeptRuleset, journal, unwritten } = this;
    const steps = [
      () => this.keepRuleset(unkeptRuleset),
      () => journal?.flush(),
      () => this.writeSnapshot(unwritten),
    ];
    // Each file is worth having without the others.
    const errors: unknown[] = [];
    for (const step of steps) await step()?.catch((error: unknown) => errors.push(error));
    if (errors.length > 0) throw errors[0];
  }

  private async keepRuleset(ruleset: Ruleset | null): Promise<void> {
    if (ruleset) await this.rulesets.keep(ruleset);
    if (this.unkeptRuleset === ruleset) this.unkeptRuleset = null;
  }

  private async writeSnapshot(text: string | null): Promise<void> {
    if (this.unreadRecording) {
      await makeFolder(dirname(this.unreadRecording.path));
      await replaceFile(this.unreadRecording.path, this.unreadRecording.text);
      this.unreadRecording = null;
    }
    if (text) await this.file.write(text);
    if (this.unwritten === text) this.unwritten = null;
  }

  /** The journal goes last: until then it can restore the whole run. */
  private async remove(): Promise<void> {
    await this.file.remove();
    await removeFile(this.journalPath);
    this.mustRemove = false;
  }

  private report(failure: string | null): void {
    if (!this.header) {
      if (failure && this.mustRemove && !this.isDeleting)
        this.notify({ code: 'deleteFailed', values: { cause: failure } });
    } else if (failure && !this.failure) this.notify({ code: 'saveFailed', values: { cause: failure } });
    else if (!failure && this.failure) this.notify({ code: 'saveRecovered' });
    this.failure = failure;
  }
}
