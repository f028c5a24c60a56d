/** The owner's replays, a file each. */
import { join } from 'node:path';
import type { Ruleset } from '../../../content/ruleset.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { fileNameOf, outdoes, REPLAY, type Replay, type ListedReplay } from '../../../sim/replay/format.ts';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { ReplayIndex, type StoredReplay } from '../../../sim/replay/listIndex.ts';
import { Queue } from '../../../sim/queue.ts';
import { causeOf } from '../log.ts';
import { filesIn, readTextFile, replaceFile, stampOf, type Notify } from './files.ts';
import { ReplayFile } from './replayFile.ts';
import type { Rulesets } from './rulesets.ts';

const FILE_NAME = /^\w[\w-]*\.replay\.json$/;

export class Replays {
  private readonly files = new Map<string, ReplayFile>();
  private readonly failed = new Map<string, { replay: Replay; ruleset: Ruleset; cause: string }>();
  private readonly queue = new Queue();
  private index: ReplayIndex | undefined;

  constructor(
    private readonly folder: string,
    private readonly rulesets: Rulesets,
    private readonly notify: Notify,
  ) {}

  /** Undefined for a name that no replay has. */
  file(name: string): ReplayFile | undefined {
    if (FILE_NAME.test(name) && !this.files.has(name))
      this.files.set(name, new ReplayFile(join(this.folder, name), this.rulesets, this.notify));
    return this.files.get(name);
  }

  /** A later replay of the same match takes the place of the earlier one. */
  keep(replay: Replay, ruleset: Ruleset): void {
    // Its tape is the match's own, which goes on in a rematch.
    const copy = structuredClone(replay);
    void this.queue.add(() => this.write(copy, ruleset));
  }

  get unsaved(): Unsaved[] {
    return [...this.failed].map(([name, { replay, cause }]) => ({
      kind: 'replay',
      name,
      round: replay.summary.round,
      cause,
    }));
  }

  /** It carries its ruleset. */
  unsavedText(name: string): string | null {
    const failed = this.failed.get(name);
    return failed ? formatDocument(REPLAY, withPackedRuleset(failed.replay, failed.ruleset)) : null;
  }

  /** The files that only a newer game can open. */
  async listNewer(): Promise<string[]> {
    await this.list();
    return [...this.files.values()].filter(({ newer }) => newer).map(({ name }) => name);
  }

  retry(): Promise<void> {
    return this.queue.add(async () => {
      for (const { replay, ruleset } of this.failed.values()) await this.write(replay, ruleset);
    });
  }

  /** The newest first. */
  list(): Promise<ListedReplay[]> {
    return this.queue.add(async () => {
      // Without its index the list is only slower, so nobody is told of a failure to read or write it.
      const path = `${this.folder}.index.json`;
      const index = (this.index ??= new ReplayIndex((await readTextFile(path).catch(() => null)) ?? ''));
      const { listed, isChanged } = await index.update(await this.stored());
      if (isChanged) this.queue.add(() => replaceFile(path, index.text)).catch(() => {});
      return listed;
    });
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async stored(): Promise<StoredReplay[]> {
    const present = new Set(await filesIn(this.folder));
    // A kill in the middle of a write leaves only the previous copy.
    const names = new Set([...present].map((name) => name.replace(/\.previous$/, '')));
    return Promise.all(
      [...names]
        .filter((file) => FILE_NAME.test(file))
        .map(async (file) => ({
          file,
          stamp: present.has(file) ? await stampOf(join(this.folder, file)).catch(() => null) : null,
          read: () => this.readForList(file),
        })),
    );
  }

  private async readForList(file: string): Promise<Replay | null> {
    try {
      return (await this.file(file)?.readAsStored()) ?? null;
    } catch (error) {
      this.notify({ code: 'fileUnreadable', values: { file, cause: causeOf(error) } });
      return null;
    }
  }

  private async write(replay: Replay, ruleset: Ruleset): Promise<void> {
    const name = fileNameOf(replay);
    try {
      const file = this.file(name);
      const stored = replay.summary.trial ? await file?.readAsStored() : null;
      if (!outdoes(stored ?? null, replay)) await file?.writeApart(replay, ruleset);
      this.failed.delete(name);
    } catch (error) {
      const cause = causeOf(error);
      if (!this.failed.has(name)) this.notify({ code: 'replayFailed', values: { cause } });
      this.failed.set(name, { replay, ruleset, cause });
    }
  }
}
