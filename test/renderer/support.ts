/** Stands in for a browser. A tab is a fresh set of modules over the same storage. */
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { createStore, entries, set } from 'idb-keyval';
import { onTestFinished, vi } from 'vitest';

const realFetch = fetch;

/** At an address with the owner's token, its tabs store on that host. */
export function openBrowser(address = 'http://127.0.0.1/', localItems = {}) {
  const local = new Map(Object.entries(localItems));
  vi.stubGlobal('location', new URL(address));
  vi.stubGlobal('fetch', (path, init) => realFetch(new URL(path, address), init));
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  vi.stubGlobal('sessionStorage', { setItem: () => {} });
  vi.stubGlobal('localStorage', {
    getItem: (key) => local.get(key) ?? null,
    removeItem: (key) => local.delete(key),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const database = createStore('last-plateau', 'documents');
  return {
    local,
    stored: async () => Object.fromEntries(await entries(database)),
    store: (name, text) => set(name, text, database),
  };
}
