/** The owner's replays, a file each. */
import { join } from 'node:path';
import type { Ruleset } from '../../../content/ruleset.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { fileNameOf, outdoes, REPLAY, type Replay, type ListedReplay } from '../../../sim/replay/format.ts';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { listingOf } from '../../../sim/replay/listing.ts';
import { Queue } from '../../../sim/queue.ts';
import { causeOf } from '../log.ts';
import { filesIn, type Notify } from './files.ts';
import { ReplayFile } from './replayFile.ts';
import type { Rulesets } from './rulesets.ts';

const FILE_NAME = /^\w[\w-]*\.replay\.json$/;

export class Replays {
  private readonly files = new Map<string, ReplayFile>();
  private readonly failed = new Map<string, { replay: Replay; ruleset: Ruleset; cause: string }>();
  private readonly writes = new Queue();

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
    void this.writes.add(() => this.write(copy, ruleset));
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
    return this.writes.add(async () => {
      for (const { replay, ruleset } of this.failed.values()) await this.write(replay, ruleset);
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
        ?.readAsStored()
        .catch((error: unknown) =>
          this.notify({ code: 'fileUnreadable', values: { file, cause: causeOf(error) } }),
        );
      if (replay) listed.push(listingOf(replay, file));
    }
    return listed.sort((a, b) => b.startedAt - a.startedAt);
  }

  settled(): Promise<void> {
    return this.writes.settled();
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
