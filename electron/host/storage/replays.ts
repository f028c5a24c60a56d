/** The owner's replays, a file each. */
import { join } from 'node:path';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { fileNameOf, REPLAY, type Replay, type ListedReplay } from '../../../sim/replay/format.ts';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { listingOf } from '../../../sim/replay/listing.ts';
import { causeOf } from '../log.ts';
import { Queue } from '../queue.ts';
import { DocumentFile } from './documentFile.ts';
import { filesIn, type Tell } from './files.ts';

const FILE_NAME = /^\w[\w-]*\.replay\.json$/;

export class Replays {
  private readonly files = new Map<string, DocumentFile<Replay>>();
  private readonly failed = new Map<string, Unsaved & { text: string }>();
  private readonly writes = new Queue();

  constructor(
    private readonly folder: string,
    private readonly tell: Tell,
  ) {}

  /** Undefined for a name that no replay has. */
  file(name: string): DocumentFile<Replay> | undefined {
    if (FILE_NAME.test(name) && !this.files.has(name))
      this.files.set(name, new DocumentFile(REPLAY, join(this.folder, name), this.tell));
    return this.files.get(name);
  }

  /** A later replay of the same match takes the place of the earlier one. */
  keep(replay: Replay): void {
    const text = formatDocument(REPLAY, replay);
    void this.writes.add(() => this.write(fileNameOf(replay), replay.summary.round, text));
  }

  get unsaved(): Unsaved[] {
    return [...this.failed.values()].map(({ kind, name, round, cause }) => ({ kind, name, round, cause }));
  }

  unsavedText(name: string): string | null {
    return this.failed.get(name)?.text ?? null;
  }

  /** The files that only a newer game can open. */
  async listNewer(): Promise<string[]> {
    await this.list();
    return [...this.files.values()].filter(({ newer }) => newer).map(({ name }) => name);
  }

  retry(): Promise<void> {
    return this.writes.add(async () => {
      for (const { name, round, text } of this.failed.values()) await this.write(name, round, text);
    });
  }

  /** The newest first. */
  async list(): Promise<ListedReplay[]> {
    await this.settled();
    const listed: ListedReplay[] = [];
    // A kill in the middle of a write leaves only the previous copy.
    const names = (await filesIn(this.folder)).map((name) => name.replace(/\.previous$/, ''));
    for (const file of new Set(names)) {
      const replay = await this.file(file)
        ?.read()
        .catch((error: unknown) =>
          this.tell({ code: 'fileUnreadable', values: { file, cause: causeOf(error) } }),
        );
      if (replay) listed.push(listingOf(replay, file));
    }
    return listed.sort((a, b) => b.startedAt - a.startedAt);
  }

  settled(): Promise<void> {
    return this.writes.settled();
  }

  private async write(name: string, round: number, text: string): Promise<void> {
    try {
      await this.file(name)?.write(text);
      this.failed.delete(name);
    } catch (error) {
      const cause = causeOf(error);
      if (!this.failed.has(name)) this.tell({ code: 'replayFailed', values: { cause } });
      this.failed.set(name, { kind: 'replay', name, round, cause, text });
    }
  }
}
