/** A run on disk: a snapshot from its latest phase, and the journal that brings that up to date. */
import { join } from 'node:path';
import type { Setup } from '../../../sim/protocol/input.ts';
import { causeOf } from '../log.ts';
import { Queue } from '../queue.ts';
import { DocumentFile } from './documentFile.ts';
import type { Tell } from './files.ts';
import { Journal, type Entry } from './journal.ts';
import { formatSnapshot, RUN, type Snapshot } from './snapshot.ts';
import type { Unsaved } from './unsaved.ts';

export class RunSave {
  /** Of the latest snapshot, without its match. Null while there is no run. */
  cover: Pick<Snapshot, 'summary' | 'roster' | 'port'> | null = null;
  /** The cause of the last write's failure. */
  failure: string | null = null;
  private readonly file: DocumentFile<Snapshot>;
  private journal: Journal;
  private readonly queue = new Queue();
  private unwritten: string | null = null;
  private isWriteQueued = false;

  constructor(
    folder: string,
    readonly code: string,
    private readonly tell: Tell,
  ) {
    this.file = new DocumentFile(RUN, join(folder, `${code}.json`), tell);
    this.journal = new Journal(join(folder, `${code}.journal`), tell);
  }

  /** What a failed write left behind gets one more try first. */
  async readSnapshot(): Promise<Snapshot | null> {
    if (this.failure) this.queueWrite();
    await this.settled();
    this.unwritten = null;

    const snapshot = await this.file.read();
    // A run whose files were renamed goes by its new name.
    if (snapshot) snapshot.summary.id = snapshot.roster.code = this.code;
    this.cover = snapshot && { summary: snapshot.summary, roster: snapshot.roster, port: snapshot.port };
    return snapshot;
  }

  readJournal({ inputs }: Snapshot): Promise<Entry[]> {
    return this.journal.resume(inputs);
  }

  begin(setup: Setup | null): void {
    this.journal.begin(setup);
  }

  append(entry: Entry): void {
    this.journal.add(entry);
    this.queueWrite();
  }

  keep(snapshot: Snapshot): void {
    this.cover = { summary: snapshot.summary, roster: snapshot.roster, port: snapshot.port };
    this.unwritten = formatSnapshot(snapshot);
    this.queueWrite();
  }

  discard(): void {
    this.cover = null;
    this.unwritten = null;
    this.journal = new Journal(this.journal.path, this.tell);
    this.attempt(async () => {
      await this.file.remove();
      await this.journal.remove();
    });
  }

  get unsaved(): Unsaved | null {
    const { code, cover, failure } = this;
    return cover && failure ? { kind: 'run', name: code, round: cover.summary.round, cause: failure } : null;
  }

  retry(): Promise<void> {
    if (this.failure) this.queueWrite();
    return this.settled();
  }

  async files(): Promise<[name: string, text: string][]> {
    const { unwritten } = this;
    await this.settled();
    return unwritten ? [[`${this.code}.json`, unwritten]] : [];
  }

  /** Resolves once all that was handed over so far is on disk, or has failed to get there. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  /** Whatever arrives while one write is under way shares the next. */
  private queueWrite(): void {
    if (this.isWriteQueued) return;
    this.isWriteQueued = true;
    this.attempt(async () => {
      this.isWriteQueued = false;
      const snapshot = this.unwritten;
      await this.journal.flush();
      if (snapshot) await this.file.write(snapshot);
      if (this.unwritten === snapshot) this.unwritten = null;
    });
  }

  private attempt(job: () => Promise<void>): void {
    void this.queue.add(async () => {
      const failure = await job().then(() => null, causeOf);
      if (failure && !this.failure) this.tell({ code: 'saveFailed', values: { cause: failure } });
      if (!failure && this.failure) this.tell({ code: 'saveRecovered' });
      this.failure = failure;
    });
  }
}
