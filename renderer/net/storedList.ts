/** A stored list that is changed entry by entry, so that two tabs do not write over each other's work. */
import { Queue } from '../../sim/queue.ts';
import type { DocumentFormat } from '../../sim/stored/documents.ts';
import type { NetRefusal } from '../../sim/validation/netRefusal.ts';
import { readDocument, updateDocument } from './profile.ts';
import { refusalOf } from './refused.ts';

interface Unsaved<Entry> {
  /** Null if it is removed. */
  entry: Entry | null;
  /** The stored versions that it may replace: the one that was edited, and any that this page has sent since. */
  replaces: Set<string>;
}

/** Between an entry's id and the rest of the id of a version that was split off it. */
const SPLIT = '~';

/** `crypto.randomUUID` is not offered to a guest's page, which comes over plain HTTP. */
export function newEntryId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('-');
}

/** A changed entry keeps its place, and a new one goes last. */
function withEntry<Entry extends { id: string }>(entries: Entry[], id: string, entry: Entry | null): Entry[] {
  if (entry === null) return entries.filter((each) => each.id !== id);
  const index = entries.findIndex((each) => each.id === id);
  return index < 0 ? [...entries, entry] : entries.with(index, entry);
}

export class StoredList<Entry extends { id: string }> {
  /** As last read or written, with every change that this page has made since. */
  entries: Entry[] = [];
  private readonly unsaved = new Map<string, Unsaved<Entry>>();
  private readonly contents = new WeakMap<Entry, string>();
  private readonly queue = new Queue();

  /** `onConflict` hears of an entry that another tab had changed too. Both versions are stored by then. */
  constructor(
    private readonly format: DocumentFormat<Entry[]>,
    private readonly onConflict: (theirs: Entry) => void,
  ) {}

  /** Brings `entries` up to date. */
  read(): Promise<NetRefusal | null> {
    return this.inTurn('readFailed', async () => this.adopt((await readDocument(this.format)) ?? []));
  }

  /** Adds or replaces the entry of that id. Null removes it. */
  put(id: string, entry: Entry | null): void {
    const edited = this.entries.find((each) => each.id === id);
    const replaces = this.unsaved.get(id)?.replaces ?? new Set(edited ? [this.contentOf(edited)] : []);
    this.unsaved.set(id, { entry, replaces });
    this.entries = withEntry(this.entries, id, entry);
  }

  /** Changes that could not be written are kept, and go with the next ones. */
  save(): Promise<NetRefusal | null> {
    return this.inTurn('writeFailed', () => this.write());
  }

  private async write(): Promise<void> {
    const changes = new Map(this.unsaved);
    if (changes.size === 0) return;
    let conflicts: Entry[] = [];
    const written = await updateDocument(this.format, (stored) => {
      let entries = stored ?? [];
      conflicts = [];
      for (const [id, { entry, replaces }] of changes) {
        // The write may get through although its answer does not.
        if (entry) replaces.add(this.contentOf(entry));
        const theirs = entries.find((each) => each.id === id && !replaces.has(this.contentOf(each)));
        if (theirs) {
          conflicts.push(theirs);
          const splitId = this.splitIdFor(id, entries, replaces);
          entries = withEntry(entries, splitId, { ...theirs, id: splitId });
        }
        entries = withEntry(entries, id, entry);
      }
      return entries;
    });
    for (const [id, change] of changes) if (this.unsaved.get(id) === change) this.unsaved.delete(id);
    this.adopt(written);
    conflicts.forEach(this.onConflict);
  }

  /** If the other tab split off the version that is now being replaced, that place is reused: turns make no more copies. */
  private splitIdFor(id: string, entries: Entry[], replaces: Set<string>): string {
    const prefix = `${id.split(SPLIT)[0]?.slice(0, 40)}${SPLIT}`;
    const outdated = entries.find((each) => each.id.startsWith(prefix) && replaces.has(this.contentOf(each)));
    return outdated?.id ?? prefix + newEntryId();
  }

  /** An unchanged entry keeps its identity, and with it a space that the player has just typed after a name. */
  private adopt(stored: Entry[]): void {
    const known = new Map(this.entries.map((entry) => [entry.id, entry]));
    this.entries = stored.map((entry) => {
      const before = known.get(entry.id);
      return before && this.contentOf(before) === this.contentOf(entry) ? before : entry;
    });
    for (const [id, { entry }] of this.unsaved) this.entries = withEntry(this.entries, id, entry);
  }

  /** All but its id, as it reads once it is stored. */
  private contentOf(entry: Entry): string {
    let content = this.contents.get(entry);
    if (content === undefined) {
      content = JSON.stringify({ ...(this.format.schema.safeParse([entry]).data?.[0] ?? entry), id: null });
      this.contents.set(entry, content);
    }
    return content;
  }

  private inTurn(
    failure: 'readFailed' | 'writeFailed',
    job: () => Promise<void>,
  ): Promise<NetRefusal | null> {
    return this.queue.add(job).then(
      () => null,
      (error: unknown) => refusalOf(error, failure),
    );
  }
}
