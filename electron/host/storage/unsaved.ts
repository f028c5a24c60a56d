/** What a host holds in memory because the disk has refused it. */
import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { packRuleset } from '../../../sim/stored/packedRuleset.ts';
import { makeFolder, replaceFile } from './files.ts';
import { Journal } from './journal.ts';
import type { Replays } from './replays.ts';
import { formatRuleset, rulesetPath } from './rulesets.ts';
import type { RunSave } from './runSave.ts';
import { formatSnapshot } from './snapshot.ts';

export type { Unsaved };

/** All three still work once the host has closed. */
export interface UnsavedWork {
  /** As of the last try. */
  list(): Unsaved[];
  /** Tries every failed write again, and gives what is still unsaved. */
  retry(): Promise<Unsaved[]>;
  /** Writes it to a new folder inside this one, laid out as a data folder is, and gives that folder's path. */
  saveTo(folder: string): Promise<string>;
}

/** By their codes. */
interface Runs {
  saves: Map<string, RunSave>;
  loaded: Map<string, { saveSnapshot(): void }>;
}

export class UnsavedFiles implements UnsavedWork {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly runs: Runs,
    private readonly replays: Replays,
  ) {}

  /** Until `stop`, whether or not anyone is in the run. */
  retryEvery(ms: number): void {
    this.timer = setTimeout(() => void this.retry().then(() => this.timer?.refresh()), ms).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  list(): Unsaved[] {
    return [...[...this.runs.saves.values()].flatMap((save) => save.unsaved ?? []), ...this.replays.unsaved];
  }

  async retry(): Promise<Unsaved[]> {
    await Promise.all([...this.runs.saves.values(), this.replays].map((store) => store.retry()));
    return this.list();
  }

  /** The one file from which the game can open it again. Null if nothing by that name is unsaved. */
  async textOf(name: string): Promise<string | null> {
    const run = await this.latestOf(name);
    if (!run) return this.replays.unsavedText(name);
    return formatSnapshot({ ...run.snapshot, packedRuleset: packRuleset(run.ruleset) });
  }

  async saveTo(folder: string): Promise<string> {
    const files = new Map<string, string>();
    for (const { name } of this.list()) {
      const run = await this.latestOf(name);
      const replay = this.replays.unsavedText(name);
      if (replay) files.set(join('replays', name), replay);
      if (!run) continue;
      const { ruleset, snapshot } = run;
      files.set(rulesetPath(ruleset.id), formatRuleset(ruleset));
      // With a journal of its own, it can be copied over the run's older files.
      const journal = join('runs', `${name}.journal`);
      files.set(join('runs', `${name}.json`), formatSnapshot(snapshot));
      files.set(journal, Journal.begin(journal, null, snapshot).text);
    }
    await makeFolder(folder);
    const copy = await mkdtemp(join(folder, 'last-plateau-saved-'));
    for (const [path, text] of files) {
      await makeFolder(dirname(join(copy, path)));
      await replaceFile(join(copy, path), text);
    }
    return copy;
  }

  private async latestOf(code: string) {
    const save = this.runs.saves.get(code);
    if (!save?.unsaved) return null;
    // The snapshot on disk may be out of reach too.
    this.runs.loaded.get(code)?.saveSnapshot();
    return save.latest();
  }
}
