/** The files of the runs that were deleted last, for an undo. They are held in memory, so a delete frees the disk at once. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { Roster } from '../run/roster.ts';
import { filesIn, replaceFile, retryWhileHeld, unlessMissing } from './files.ts';

/** The largest run fits, and so do hundreds of ordinary ones. */
const MOST_BYTES = 4 * LIMITS.documentBytes;

interface DeletedRun {
  roster: Roster | undefined;
  files: { name: string; bytes: Buffer }[];
}

export class DeletedRuns {
  /** The oldest first. */
  private readonly runs = new Map<string, DeletedRun>();

  constructor(private readonly folder: string) {}

  /** Call it before the files are removed. */
  async copy(code: string, roster: Roster | undefined): Promise<void> {
    const files = [];
    for (const name of await filesIn(this.folder)) {
      if (!name.startsWith(`${code}.`)) continue;
      const bytes = await retryWhileHeld(() => readFile(join(this.folder, name))).catch(unlessMissing);
      if (bytes) files.push({ name, bytes });
    }
    this.runs.delete(code);
    this.runs.set(code, { roster, files });
    for (const oldest of this.runs.keys()) if (this.bytes > MOST_BYTES) this.runs.delete(oldest);
  }

  find(code: string): DeletedRun | undefined {
    return this.runs.get(code);
  }

  async writeBack(code: string): Promise<void> {
    for (const { name, bytes } of this.runs.get(code)?.files ?? [])
      await replaceFile(join(this.folder, name), bytes.toString());
    this.runs.delete(code);
  }

  private get bytes(): number {
    return [...this.runs.values()]
      .flatMap(({ files }) => files)
      .reduce((sum, { bytes }) => sum + bytes.length, 0);
  }
}
