/** One versioned document on disk, with its previous good copy beside it. */
import { mkdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Reading } from '../../../sim/protocol/checking.ts';
import {
  formatDocument,
  parseDocument,
  TOO_LARGE,
  type DocumentFormat,
} from '../../../sim/protocol/documents.ts';
import { LIMITS } from '../../../sim/protocol/limits.ts';
import { Queue } from '../queue.ts';
import { replaceFile, setAside, textOf, unlessMissing, type Tell } from './files.ts';

/** How a document is written in its file. */
export interface Notation<Data> {
  parse(text: string): Reading<Data>;
  format(data: Data): string;
}

function json<Data>(format: DocumentFormat<Data>): Notation<Data> {
  return { parse: (text) => parseDocument(format, text), format: (data) => formatDocument(format, data) };
}

export class DocumentFile<Data> {
  private readonly queue = new Queue();
  private readonly previousPath: string;
  private wasChecked = false;

  constructor(
    readonly format: DocumentFormat<Data>,
    private readonly path: string,
    private readonly tell: Tell,
    readonly notation = json(format),
  ) {
    this.previousPath = `${path}.previous`;
  }

  /** Null if there is no usable copy. */
  read(): Promise<Data | null> {
    return this.queue.add(() => this.readBest());
  }

  /** Takes text, so that what is written is the data as it was when it was formatted. */
  write(text: string): Promise<void> {
    return this.queue.add(async () => {
      // It could not be read back.
      if (Buffer.byteLength(text) > LIMITS.documentBytes)
        throw new Error(`> ${LIMITS.documentBytes / 1e6} MB`);
      if (!this.wasChecked) await this.readBest();
      await mkdir(dirname(this.path), { recursive: true });
      await replaceFile(this.path, text, this.previousPath);
    });
  }

  remove(): Promise<void> {
    return this.queue.add(async () => {
      await rm(this.previousPath, { force: true });
      await rm(this.path, { force: true });
    });
  }

  /** A missing file needs no message: the host stopped between the two steps of a write. */
  private async readBest(): Promise<Data | null> {
    const current = await this.readCopy(this.path);
    const best = typeof current === 'string' ? await this.readCopy(this.previousPath) : current;
    this.wasChecked = true;
    if (typeof best === 'string') return null;
    if (current === 'setAside') this.tell({ code: 'usedPrevious', values: { file: basename(this.path) } });
    return best.data;
  }

  private async readCopy(path: string): Promise<{ data: Data } | 'missing' | 'setAside'> {
    const file = await stat(path).catch(unlessMissing);
    if (!file) return 'missing';
    const reading =
      file.size > LIMITS.documentBytes ? TOO_LARGE : this.notation.parse(textOf(await readFile(path)));
    if (reading.ok) return reading;
    await setAside(path, reading.refusal.code, this.tell);
    return 'setAside';
  }
}
