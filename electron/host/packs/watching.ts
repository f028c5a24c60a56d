/** Notices when a pack's files change. It polls, since the systems' own watchers lose track of a file that an editor replaces. */
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { stampOf } from '../storage/files.ts';

export class PackWatcher {
  private readonly stopping = new AbortController();
  private stamp = '';

  constructor(private readonly paths: readonly string[]) {}

  /** Call it before the packs are first read, so that no change falls between. */
  async mark(): Promise<void> {
    this.stamp = await this.stampNow();
  }

  /** A change counts once the files have been left alone for one look, so that a half-written one is not reported. */
  async watch(everyMs: number, onChange: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    let seen = this.stamp;
    while (await sleep(everyMs, true, { signal, ref: false }).catch(() => false)) {
      const before = seen;
      seen = await this.stampNow();
      if (seen !== before || seen === this.stamp || signal.aborted) continue;
      this.stamp = seen;
      await onChange();
    }
  }

  stop(): void {
    this.stopping.abort();
  }

  private async stampNow(): Promise<string> {
    return (await Promise.all(this.paths.map(stampsUnder))).flat().join('\n');
  }
}

/** It follows no link, and looks no further than a pack may reach. */
async function stampsUnder(root: string): Promise<string[]> {
  const stamps = [await stampOf(root).catch(String)];
  const folders = [root];
  for (const folder of folders)
    for (const name of await readdir(folder).catch(() => [])) {
      if (stamps.length > LIMITS.packFiles) return stamps;
      const path = join(folder, name);
      const entry = name.startsWith('.') ? null : await lstat(path).catch(() => null);
      if (entry?.isDirectory()) folders.push(path);
      if (entry) stamps.push(`${path} ${entry.size} ${entry.mtimeMs}`);
    }
  return stamps;
}
