/** A replay's seal is a hash of its contents. It shows that a file was edited, and is no signature. */
import { hashState } from '../hash.ts';
import { respellings } from './unicode.ts';

/** It does not depend on the order of keys, which an editor may change. */
function sealOf(contents: object): string {
  return hashState(JSON.stringify(contents, withSortedKeys));
}

export function sealed<Contents extends object>(contents: Contents): Contents & { seal: string } {
  return { ...contents, seal: sealOf(contents) };
}

/** The contents as they were sealed, with any Unicode normalisation undone. Null if they were edited. */
export function unsealed<Contents extends object>(contents: Contents, seal: unknown): Contents | null {
  if (sealOf(contents) === seal) return contents;
  for (const respelt of respellings(contents)) if (sealOf(respelt) === seal) return respelt;
  return null;
}

export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
