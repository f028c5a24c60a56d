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
  if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) return [after];

  const changes: [string, Patch][] = [];
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change) changes.push([key, change]);
  }
  if (Array.isArray(after)) {
    if (before.length !== after.length) changes.push(['length', [after.length]]);
  } else {
    for (const key in before) if (!(key in after)) changes.push([key, []]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : null;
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
