/** A stored list that is changed entry by entry, so that two tabs do not write over each other's work. */
import type { DocumentFormat } from '../../sim/protocol/documents.ts';
import type { NetRefusal } from '../../sim/protocol/netRefusal.ts';
import { readDocument, writeDocument } from './profile.ts';

/** An entry's new value, or null for one that is removed. */
export type Changes<Entry> = ReadonlyMap<string, Entry | null>;

/** A changed entry keeps its place, and a new one goes last. */
export function withChanges<Entry extends { id: string }>(
  entries: Entry[],
  changes: Changes<Entry>,
): Entry[] {
  const byId = new Map<string, Entry | null>([
    ...entries.map((entry) => [entry.id, entry] as const),
    ...changes,
  ]);
  return [...byId.values()].filter((entry) => entry !== null);
}

export class Shelf<Entry extends { id: string }> {
  /** As last read, with every change that this page has made since. */
  entries: Entry[] = [];
  private readonly unsaved = new Map<string, Entry | null>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly format: DocumentFormat<Entry[]>) {}

  /** Brings `entries` up to date. Rejects if the host cannot be asked. */
  read(): Promise<void> {
    return this.inTurn(async () => {
      this.entries = withChanges((await readDocument(this.format)) ?? [], this.unsaved);
    });
  }

  /** Changes that could not be written are kept, and go with the next ones. */
  save(changes: Changes<Entry> = new Map()): Promise<NetRefusal | null> {
    this.entries = withChanges(this.entries, changes);
    for (const [id, entry] of changes) this.unsaved.set(id, entry);
    return this.inTurn(() => this.write()).catch((error: unknown) => ({
      code: 'writeFailed',
      values: { cause: String(error) },
    }));
  }

  private async write(): Promise<NetRefusal | null> {
    if (this.unsaved.size === 0) return null;
    const stored = (await readDocument(this.format)) ?? [];
    const written = new Map(this.unsaved);
    const refusal = await writeDocument(this.format, withChanges(stored, written));
    if (refusal) return refusal;
    for (const [id, entry] of written) if (this.unsaved.get(id) === entry) this.unsaved.delete(id);
    return null;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(job);
    this.turn = result.catch(() => null);
    return result;
  }
}
