/** A guest's documents in the browser's IndexedDB, each as the text that a host would keep in a file. */
import { createStore, del, get, promisifyRequest, set, update } from 'idb-keyval';
import { formatDocument, parseDocument, type DocumentFormat } from '../../sim/stored/documents.ts';
import { postNotice } from '../store/connection.ts';
import { Refused } from './refused.ts';

const database = createStore('last-plateau', 'documents');
const toldNewer = new Set<string>();

/** Null if there is none. A damaged one is set aside. One of a newer game stays in place, and this rejects. */
export async function readFromBrowser<Data>(
  format: DocumentFormat<Data>,
  name = format.name,
): Promise<Data | null> {
  await takeFromLocalStorage(format, name, (old) => put(format, name, (stored) => merged(stored, old)));
  const text = await get<string>(name, database);
  if (text === undefined) return null;
  const data = parse(format, name, text);
  if (data === null) await setAside(name, text);
  return data;
}

export async function updateInBrowser<Data>(
  format: DocumentFormat<Data>,
  change: (stored: Data | null) => Data,
  name = format.name,
): Promise<Data> {
  // Reading sets aside what is damaged, which must not be written over.
  await readFromBrowser(format, name);
  return put(format, name, change);
}

export function deleteFromBrowser(name: string): Promise<void> {
  return del(name, database);
}

/** With their names, and as they are stored: nothing is checked. */
export function textsInBrowser(prefix: string): Promise<{ name: string; text: string }[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return database('readonly', async (store) => {
    const [names, texts] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest<string[]>(store.getAll(range)),
    ]);
    return texts.map((text, index) => ({ name: names[index] as string, text }));
  });
}

/** For what can always be made again: no failure is reported, and nothing is set aside. */
export const browserCache = {
  read: async (name: string) => (await get<string>(name, database).catch(() => null)) ?? '',
  write: (name: string, text: string) => set(name, text, database).catch(() => {}),
};

/** Earlier versions kept documents in `localStorage`. One leaves it only once `store` has stored it anew. */
export async function takeFromLocalStorage<Data>(
  format: DocumentFormat<Data>,
  name: string,
  store: (data: Data) => Promise<unknown>,
): Promise<void> {
  const key = `last-plateau/${name}`;
  const text = localStorage.getItem(key);
  if (text === null) return;
  const data = parse(format, name, text);
  await (data === null ? setAside(name, text) : store(data));
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** A tab of an earlier version may write on after the move, so a list takes in the entries that it lacks. */
function merged<Data>(stored: Data | null, old: Data): Data {
  if (!isList(stored) || !isList(old)) return stored ?? old;
  const known = new Set(stored.map((entry) => JSON.stringify(entry)));
  const ids = new Set(stored.map(({ id }) => id));
  for (const entry of old.filter((each) => !known.has(JSON.stringify(each)))) {
    while (entry.id !== undefined && ids.has(entry.id)) entry.id += '+';
    stored.push(entry);
  }
  return stored;
}

function isList(data: unknown): data is { id?: string }[] {
  return Array.isArray(data);
}

/** One transaction reads and writes. Nothing is stored that could not be read back. */
async function put<Data>(
  format: DocumentFormat<Data>,
  name: string,
  change: (stored: Data | null) => Data,
): Promise<Data> {
  let changed!: Data;
  const rewrite = (text: string | undefined) => {
    changed = change(text === undefined ? null : parseOrRefuse(format, text));
    const written = formatDocument(format, changed);
    parseOrRefuse(format, written);
    return written;
  };
  await update(name, rewrite, database);
  return changed;
}

function parseOrRefuse<Data>(format: DocumentFormat<Data>, text: string): Data {
  const reading = parseDocument(format, text);
  if (!reading.ok) throw new Refused(reading.refusal);
  return reading.data;
}

/** Null for a damaged document. Throws for one of a newer game, of which the player is told once. */
function parse<Data>(format: DocumentFormat<Data>, name: string, text: string): Data | null {
  const reading = parseDocument(format, text);
  if (reading.ok) return reading.data;
  if (reading.refusal.code !== 'documentNewer') return null;
  if (!toldNewer.has(name)) postNotice({ code: 'newerInBrowser', values: { file: name } });
  toldNewer.add(name);
  throw new Refused(reading.refusal);
}

async function setAside(name: string, text: string): Promise<void> {
  const keptAs = `set-aside/${Date.now()}-${name}`;
  await database('readwrite', (store) => {
    store.put(text, keptAs);
    const current = store.get(name);
    // Another tab may have put a good one there meanwhile.
    current.addEventListener('success', () => current.result === text && store.delete(name));
    return promisifyRequest(store.transaction);
  });
  postNotice({ code: 'setAsideDamaged', values: { file: name, keptAs } });
}
