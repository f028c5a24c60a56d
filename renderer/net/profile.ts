/** The player's own documents. The app's window keeps them on its host; any other page, in its browser. */
import { formatDocument, parseDocument, type DocumentFormat } from '../../sim/protocol/documents.ts';
import { netRefusalSchema, type NetRefusal } from '../../sim/protocol/netRefusal.ts';
import { postNotice } from '../store/connection.ts';

/** It is in the fragment, which a browser sends to no server. */
export function ownerToken(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get('owner') ?? undefined;
}

export function askHost(name: string, init?: RequestInit): Promise<Response> {
  return fetch(`/api/documents/${name}`, { ...init, headers: { authorization: `Bearer ${ownerToken()}` } });
}

/** Null if there is none yet. Rejects if the host cannot be asked. */
export async function readDocument<Data>(format: DocumentFormat<Data>): Promise<Data | null> {
  if (!ownerToken()) return readFromBrowser(format);
  const response = await askHost(format.name);
  if (response.status === 204) return null;
  const reading = parseDocument(format, await response.text());
  if (!reading.ok) throw new Error(`The host did not give ${format.name} (${response.status})`);
  return reading.data;
}

export async function writeDocument<Data>(
  format: DocumentFormat<Data>,
  data: Data,
): Promise<NetRefusal | null> {
  const body = formatDocument(format, data);
  try {
    if (ownerToken()) {
      const response = await askHost(format.name, { method: 'PUT', body });
      return response.ok ? null : netRefusalSchema.parse(await response.json());
    }
    // Reading sets aside what this version cannot use, which must not be written over.
    readFromBrowser(format);
    localStorage.setItem(keyOf(format), body);
    return null;
  } catch (error) {
    return { code: 'writeFailed', values: { cause: String(error) } };
  }
}

function keyOf(format: DocumentFormat<unknown>): string {
  return `last-plateau/${format.name}`;
}

function readFromBrowser<Data>(format: DocumentFormat<Data>): Data | null {
  const file = keyOf(format);
  const text = localStorage.getItem(file);
  if (text === null) return null;
  const reading = parseDocument(format, text);
  if (reading.ok) return reading.data;

  const keptAs = `${file}/set-aside/${Date.now()}`;
  localStorage.setItem(keptAs, text);
  localStorage.removeItem(file);
  const code = reading.refusal.code === 'documentNewer' ? 'setAsideNewer' : 'setAsideDamaged';
  postNotice({ code, values: { file, keptAs } });
  return null;
}
