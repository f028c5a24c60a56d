/** Reads what people have saved or typed, and says where it is wrong. */
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { getLocation, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { ContentError } from '../../content/load.ts';
import { explain } from './terminal.ts';

const MAX_BYTES = 8_000_000;

/** UTF-8, with or without a byte-order mark. Reading stops at the limit. */
export async function readText(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error(`larger than the limit of ${MAX_BYTES / 1e6} MB`);
      if (chunk.includes(0)) throw new Error('not UTF-8 text; save it as UTF-8');
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new Error(`${name}: ${explain(cause, { withSubject: false })}`, { cause });
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function readJson(path: string, name = path): Promise<unknown> {
  const text = await readText(createReadStream(path), name);
  try {
    return JSON.parse(text);
  } catch {
    throw new ContentError([{ file: name, ...locateSyntaxError(text) }]);
  }
}

/** `JSON.parse` names neither the field nor the line. */
function locateSyntaxError(text: string): { field: string; message: string } {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const offset = errors[0]?.offset ?? 0;
  const fault = errors[0] ? printParseErrorCode(errors[0].error) : 'InvalidSymbol';
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return {
    field: fieldAt(getLocation(text, offset).path.filter((key) => key !== '')),
    message: `not valid JSON on line ${line} (${fault.replaceAll(/\B[A-Z]/g, ' $&').toLowerCase()})`,
  };
}

export function fieldAt(path: PropertyKey[]): string {
  return z.core.toDotPath(path) || '(whole file)';
}
