/** The files that a command is given. A mistake in one is named with its place. */
import { createReadStream } from 'node:fs';
import { realpath, stat, writeFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { getLocation, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { ContentError, fieldAt } from '../../content/load.ts';
import { objectionToBulk } from '../../sim/validation/jsonLimits.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { replaceFile, unlessMissing } from '../host/storage/files.ts';
import { explain, refusalText } from './terminal.ts';

/** UTF-8, with or without a byte-order mark. Reading stops at the limit. */
export async function readText(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.documentBytes)
        throw new Error(`larger than the limit of ${LIMITS.documentBytes / 1e6} MB`);
      if (chunk.includes(0)) throw new Error('not UTF-8 text; save it as UTF-8');
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new Error(`${name}: ${explain(cause, { withSubject: false })}`, { cause });
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** A file that is there gives way only to a whole one. A pipe or a device is simply written to. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    const existing = await stat(path).catch(unlessMissing);
    if (existing && !existing.isFile()) await writeFile(path, text);
    else await replaceFile(existing ? await realpath(path) : path, text);
  } catch (cause) {
    throw new Error(`${path}: ${explain(cause, { withSubject: false })}`, { cause });
  }
}

export async function readJson(path: string, name = path): Promise<unknown> {
  return parseLocated(await readText(createReadStream(path), name), name);
}

/** Throws an error that names the line. */
export function parseLocated(text: string, name: string): unknown {
  const objection = objectionToBulk(text);
  if (objection) throw new Error(`${name}: ${refusalText(objection)}`);
  try {
    return JSON.parse(text);
  } catch {
    throw new ContentError([{ file: name, ...locateSyntaxError(text) }]);
  }
}

/** `JSON.parse` names neither the field nor the line. */
function locateSyntaxError(text: string): { field: string; message: string } {
  let first: { offset: number; fault: string } | undefined;
  const onError = (code: ParseErrorCode, offset: number) =>
    void (first ??= { offset, fault: printParseErrorCode(code) });
  visit(text, { onError }, { disallowComments: true });
  const { offset = 0, fault = 'InvalidSymbol' } = first ?? {};
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return {
    field: fieldAt(getLocation(text, offset).path.filter((key) => key !== '')),
    message: `not valid JSON on line ${line} (${fault.replaceAll(/\B[A-Z]/g, ' $&').toLowerCase()})`,
  };
}
