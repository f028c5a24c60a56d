/** One versioned document on disk, with its previous good copy beside it. */
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Reading } from '../../../sim/validation/check.ts';
import {
  formatDocument,
  parseDocument,
  TOO_LARGE,
  type DocumentFormat,
} from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { Queue } from '../../../sim/queue.ts';
import { causeOf } from '../log.ts';
import {
  makeFolder,
  readTextFile,
  removeFile,
  replaceFile,
  setAside,
  stampOf,
  unlessMissing,
  type Notify,
} from './files.ts';

/** How a document is written in its file. */
export interface Notation<Data> {
  parse(text: string): Reading<Data>;
  format(data: Data): string;
  /** For a file that people edit: their text, with the values of the new one. */
  merge?(stored: string, text: string): string;
}

function json<Data>(format: DocumentFormat<Data>): Notation<Data> {
  return { parse: (text) => parseDocument(format, text), format: (data) => formatDocument(format, data) };
}

class NewerFile extends Error {
  constructor(readonly refusal: NetRefusal) {
    super('the file comes from a newer version of the game');
  }
}

/** What a player is told of a write or a removal that was rejected. */
export function refusalOfFailure(code: 'writeFailed' | 'deleteFailed', error: unknown): NetRefusal {
  return error instanceof NewerFile ? error.refusal : { code, values: { cause: causeOf(error) } };
}

type Copy<Data> = { data: Data; text: string } | NewerFile | 'missing' | 'damaged';

export class DocumentFile<Data> {
  /** Set while the file is a newer game's, as of the last read or write. It then reads as none, and refuses every change. */
  newer: NetRefusal | null = null;
  readonly name: string;
  private readonly queue = new Queue();
  private readonly previousPath: string;
  /** Of the file as this host last wrote it, so that it is only read again if something else has changed it. */
  private writtenStamp: string | null = null;

  constructor(
    readonly format: DocumentFormat<Data>,
    private readonly path: string,
    private readonly notify: Notify,
    readonly notation = json(format),
  ) {
    this.name = basename(path);
    this.previousPath = `${path}.previous`;
  }

  /** Null if there is no usable copy. */
  read(): Promise<Data | null> {
    return this.queue.add(async () => (await this.readBest())?.data ?? null);
  }

  /** Changes nothing. Null if it cannot be read. */
  readPrevious(): Promise<Data | null> {
    return this.queue.add(async () => {
      const copy = await this.readCopy(this.previousPath);
      return typeof copy === 'string' || copy instanceof NewerFile ? null : copy.data;
    });
  }

  /** For damage that the format does not show. */
  setAsideCurrent(): Promise<void> {
    return this.queue.add(async () => {
      if (await stat(this.path).catch(unlessMissing)) await this.setAside(this.path, false);
    });
  }

  /** Takes text, so that what is written is the data as it was when it was formatted. */
  write(formatted: string): Promise<void> {
    return this.queue.add(async () => {
      const isKnown = !this.notation.merge && (await stampOf(this.path)) === this.writtenStamp;
      const stored = isKnown ? null : await this.readBeforeChange();
      const text = (stored && this.notation.merge?.(stored.text, formatted)) ?? formatted;
      // It could not be read back.
      if (Buffer.byteLength(text) > LIMITS.documentBytes)
        throw new Error(`> ${LIMITS.documentBytes / 1e6} MB`);
      const hasNewerPrevious = !isKnown && (await this.readCopy(this.previousPath)) instanceof NewerFile;
      await makeFolder(dirname(this.path));
      await replaceFile(this.path, text, hasNewerPrevious ? undefined : this.previousPath);
      this.writtenStamp = hasNewerPrevious ? null : await stampOf(this.path);
    });
  }

  remove(): Promise<void> {
    return this.queue.add(async () => {
      for (const path of [this.path, this.previousPath]) {
        const copy = await this.readCopy(path);
        if (copy instanceof NewerFile) throw copy;
      }
      await removeFile(this.previousPath);
      await removeFile(this.path);
    });
  }

  /** Resolves once all that was asked of it so far is done, or has failed. */
  settled(): Promise<void> {
    return this.queue.settled();
  }

  private async readBeforeChange(): Promise<{ text: string } | null> {
    const stored = await this.readBest({ mustClear: true });
    if (this.newer) throw new NewerFile(this.newer);
    return stored;
  }

  /** A missing file needs no message: the host stopped between the two steps of a write. */
  private async readBest({ mustClear = false } = {}): Promise<{ data: Data; text: string } | null> {
    const readOrSetAside = async (path: string) => {
      const copy = await this.readCopy(path);
      if (copy === 'damaged') await this.setAside(path, mustClear);
      return copy;
    };
    const current = await readOrSetAside(this.path);
    const best =
      current === 'missing' || current === 'damaged' ? await readOrSetAside(this.previousPath) : current;
    if (best instanceof NewerFile && !this.newer)
      this.notify({ code: 'needsNewerGame', values: { file: this.name } });
    this.newer = best instanceof NewerFile ? best.refusal : null;
    if (typeof best === 'string' || best instanceof NewerFile) return null;
    if (current === 'damaged') this.notify({ code: 'usedPrevious', values: { file: this.name } });
    return best;
  }

  /** A read goes on where the file cannot be moved, as in a read-only folder. A write must not. */
  private async setAside(path: string, mustClear: boolean): Promise<void> {
    const keptAs = await setAside(path).catch((error: unknown) => {
      if (mustClear) throw error;
      return path;
    });
    this.notify({ code: 'setAsideDamaged', values: { file: basename(path), keptAs } });
  }

  private async readCopy(path: string): Promise<Copy<Data>> {
    const file = await stat(path).catch(unlessMissing);
    if (!file) return 'missing';
    const text = file.size > LIMITS.documentBytes ? null : await readTextFile(path);
    const reading = text === null ? TOO_LARGE : this.notation.parse(text);
    if (reading.ok) return { data: reading.data, text: text ?? '' };
    return reading.refusal.code === 'documentNewer' ? new NewerFile(reading.refusal) : 'damaged';
  }
}
