import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { parseDocument, TOO_LARGE, type DocumentFormat } from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { respond } from './respond.ts';

/** The document in a request's body. Undefined if it was refused, and the response is then already sent. */
export async function readDocument<Data>(
  format: DocumentFormat<Data>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Data | undefined> {
  const length = request.headers['content-length'];
  if (length === undefined) respond(response, 411);
  else if (Number(length) > LIMITS.documentBytes) respond(response, 413, TOO_LARGE.refusal);
  else {
    const reading = parseDocument(format, await text(request));
    if (reading.ok) return reading.data;
    respond(response, 422, reading.refusal);
  }
  return undefined;
}
