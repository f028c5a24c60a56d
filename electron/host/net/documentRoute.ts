/** GET and PUT for one of the owner's documents. Nothing is stored that could not be read back. */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { refusalOfFailure, type DocumentFile } from '../storage/documentFile.ts';
import { readDocument } from './readDocument.ts';
import { respond } from './respond.ts';

/** A document's ETag lasts until its next PUT, so `If-Match` tells a tab that another has written in between. */
const etags = new WeakMap<DocumentFile<unknown>, string>();

function etagOf(file: DocumentFile<unknown>): string {
  const etag = etags.get(file) ?? `"${randomUUID()}"`;
  etags.set(file, etag);
  return etag;
}

export async function serveDocument(
  file: DocumentFile<unknown> | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!file) return respond(response, 404);
  if (request.method === 'PUT') return store(file, request, response);
  if (request.method !== 'GET') return respond(response, 405);
  // A file's reads and writes take turns, so what is read now is what this tag stands for.
  response.setHeader('ETag', etagOf(file));
  const data = await file.read();
  if (file.newer) return respond(response, 409, file.newer);
  return data === null ? respond(response, 204) : respond(response, 200, formatDocument(file.format, data));
}

async function store(
  file: DocumentFile<unknown>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const data = await readDocument(file.format, request, response);
  if (data === undefined) return;
  const expected = request.headers['if-match'] ?? '*';
  if (expected !== '*' && expected !== etagOf(file)) return respond(response, 412);
  etags.delete(file);
  await answerChange(file.write(file.notation.format(data)), 'writeFailed', response);
}

export function answerChange(
  change: Promise<void>,
  failure: 'writeFailed' | 'deleteFailed',
  response: ServerResponse,
): Promise<void> {
  return change.then(
    () => respond(response, 204),
    (error: unknown) => {
      const refusal = refusalOfFailure(failure, error);
      respond(response, refusal.code === failure ? 507 : 409, refusal);
    },
  );
}
