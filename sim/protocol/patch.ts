/** The difference between two JSON values, so that only what changed in a view is sent. */

/** `[value]` replaces, `[]` removes, and an object patches the keys (or an array's indices and length) that it names. */
export type Patch = [unknown] | [] | { [key: string]: Patch };

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Null if they are equal. The patch shares parts with `after`. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (after === undefined) return [];
  if (Array.isArray(after)) return Array.isArray(before) ? diffLists(before, after) : [after];
  return isBranch(after) && isBranch(before) && !Array.isArray(before) ? diffFields(before, after) : [after];
}

/** A host compares thousands of branches a second, nearly all equal, so one that is equal allocates nothing. */
type Changes = Record<string, Patch> | null;

function diffLists(before: unknown[], after: unknown[]): Changes {
  let changes: Changes = null;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change) (changes ??= {})[index] = change;
  }
  if (before.length !== after.length) (changes ??= {}).length = [after.length];
  return changes;
}

function diffFields(before: Record<string, unknown>, after: Record<string, unknown>): Changes {
  let changes: Changes = null;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change) (changes ??= {})[key] = change;
  }
  for (const key in before) if (!(key in after)) (changes ??= {})[key] = [];
  return changes;
}

/** What did not change keeps its identity, so a store's subscribers to it are not woken. */
export function patched<Value>(before: Value, patch: Patch): Value;
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const branch = isBranch(before) ? before : {};
  const changes = Object.fromEntries(
    Object.entries(patch).map(([key, change]) => [key, patched(branch[key], change)]),
  );
  if (Array.isArray(before)) return Object.assign(before.slice(), changes);
  return Object.fromEntries(
    Object.entries({ ...branch, ...changes }).filter(([, value]) => value !== undefined),
  );
}
