/** The owner's replays, a file each. */
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { formatDocument } from '../../../sim/protocol/documents.ts';
import { coverSchema, fileNameOf, REPLAY, type Replay, type Shelved } from '../../../sim/protocol/replay.ts';
import { causeOf } from '../log.ts';
import { Queue } from '../queue.ts';
import { DocumentFile } from './documentFile.ts';
import { unlessMissing, type Tell } from './files.ts';

const FILE_NAME = /^\w[\w-]*\.replay\.json$/;

export class Replays {
  private readonly files = new Map<string, DocumentFile<Replay>>();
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
    this.writes
      .add(() => this.file(fileNameOf(replay))?.write(text))
      .catch((error: unknown) => this.tell({ code: 'replayFailed', values: { cause: causeOf(error) } }));
  }

  /** The newest first. */
  async list(): Promise<Shelved[]> {
    await this.settled();
    const shelved: Shelved[] = [];
    for (const file of (await readdir(this.folder).catch(unlessMissing)) ?? []) {
      const replay = await this.file(file)?.read();
      if (replay) shelved.push({ ...coverSchema.parse(replay), file });
    }
    return shelved.sort((a, b) => b.startedAt - a.startedAt);
  }

  settled(): Promise<void> {
    return this.writes.settled();
  }
}
