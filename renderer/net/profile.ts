/** The player's own documents. The app's window keeps them on its host; any other page, in its browser. */
import { formatDocument, parseDocument, type DocumentFormat } from '../../sim/stored/documents.ts';
import { netRefusalSchema } from '../../sim/validation/netRefusal.ts';
import { readFromBrowser, updateInBrowser } from './browserStore.ts';
import { Refused } from './refused.ts';

const PRECONDITION_FAILED = 412;

/** It is in the fragment, which a browser sends to no server. */
export function ownerToken(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('owner') ?? undefined;
}

/** Rejects with the host's refusal. A write that has lost a race is answered, for its caller to try again. */
export async function askHost(name: string, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  headers.set('authorization', `Bearer ${ownerToken()}`);
  const response = await fetch(`/api/documents/${name}`, { ...init, headers }).catch(() => {
    throw new Refused({ code: 'offline' });
  });
  if (response.ok || response.status === PRECONDITION_FAILED) return response;
  const body: unknown = await response.json().catch(() => null);
  throw new Refused(netRefusalSchema.safeParse(body).data ?? { code: 'hostFault' });
}

/** Null if there is none yet. Rejects if it cannot be read. */
export async function readDocument<Data>(format: DocumentFormat<Data>): Promise<Data | null> {
  return ownerToken() ? (await readFromHost(format)).data : readFromBrowser(format);
}

/**
 * Stores what `change` makes of the stored data, with no other tab's write in between, and returns it.
 * `change` may be called more than once. Rejects if the document cannot be read or written.
 */
export async function updateDocument<Data>(
  format: DocumentFormat<Data>,
  change: (stored: Data | null) => Data,
): Promise<Data> {
  if (!ownerToken()) return updateInBrowser(format, change);
  for (;;) {
    const { data, etag } = await readFromHost(format);
    const changed = change(data);
    const body = formatDocument(format, changed);
    const response = await askHost(format.name, { method: 'PUT', headers: { 'if-match': etag }, body });
    if (response.ok) return changed;
  }
}

async function readFromHost<Data>(
  format: DocumentFormat<Data>,
): Promise<{ data: Data | null; etag: string }> {
  const response = await askHost(format.name);
  const etag = response.headers.get('etag') ?? '*';
  if (response.status === 204) return { data: null, etag };
  const reading = parseDocument(format, await response.text());
  if (!reading.ok) throw new Refused(reading.refusal);
  return { data: reading.data, etag };
}
