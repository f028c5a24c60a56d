/** One of the player's documents, whose changes are kept in the page until they are stored. */
import { Queue } from '../../sim/queue.ts';
import type { DocumentFormat } from '../../sim/stored/documents.ts';
import { postNotice, useConnection } from '../store/connection.ts';
import { readDocument, updateDocument } from './profile.ts';
import { refusalOf } from './refused.ts';

/** Applying it twice must do no more than applying it once. */
type Change<Data> = (data: Data) => Data;

export function whenHostIsBack(retry: () => void): void {
  useConnection.subscribe(({ status }, before) => {
    if (status === 'online' && before.status !== 'online') retry();
  });
}

export class StoredDocument<Data> {
  private unsaved: Change<Data>[] = [];
  private readonly queue = new Queue();
  private hasTold = false;

  constructor(
    private readonly format: DocumentFormat<Data>,
    private readonly empty: Data,
  ) {
    whenHostIsBack(() => void this.save());
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** What cannot be read counts as empty here, and is never written over. */
  async read(): Promise<Data> {
    const unsaved = this.unsaved;
    return this.apply(unsaved, await readDocument(this.format).catch(() => null));
  }

  /** A change that cannot be stored is tried again with the next, and when the host is back. */
  change(change: Change<Data>): Promise<void> {
    this.unsaved = [...this.unsaved, change];
    return this.save();
  }

  private save(): Promise<void> {
    return this.queue.add(() => this.write());
  }

  private async write(): Promise<void> {
    const changes = this.unsaved;
    if (changes.length === 0) return;
    try {
      await updateDocument(this.format, (stored) => this.apply(changes, stored));
      this.unsaved = this.unsaved.slice(changes.length);
      this.hasTold = false;
    } catch (error) {
      const refusal = refusalOf(error, 'writeFailed');
      // The page already shows a lost link, and has said which document needs a newer game.
      if (this.hasTold || refusal.code === 'offline' || refusal.code === 'documentNewer') return;
      postNotice(refusal);
      this.hasTold = true;
    }
  }

  private apply(changes: Change<Data>[], stored: Data | null): Data {
    return changes.reduce((data, change) => change(data), stored ?? this.empty);
  }
}
