/** How a pack's fields are laid over those that are there. */
import { isRecord, type Pack } from '../../content/pack.ts';

/** For these, null is a value. */
const NULLABLE_FIELDS = ['reserves'];

/** Objects are merged, a list is replaced whole, and null drops a field. */
export function patched(present: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const fields = new Map(isRecord(present) ? Object.entries(present) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null && !NULLABLE_FIELDS.includes(key)) fields.delete(key);
    else fields.set(key, patched(fields.get(key), value));
  }
  return Object.fromEntries(fields);
}

/** The fields in which two objects differ, named to at most `depth` levels: `shop.rerollCost`. */
export function differingFields(before: unknown, after: unknown, depth = 2): string[] {
  const [old, fresh] = [recordOr(before), recordOr(after)];
  return [...new Set([...Object.keys(old), ...Object.keys(fresh)])].flatMap((key) => {
    if (JSON.stringify(old[key]) === JSON.stringify(fresh[key])) return [];
    if (depth === 1 || !isRecord(old[key]) || !isRecord(fresh[key])) return [key];
    return differingFields(old[key], fresh[key], depth - 1).map((field) => `${key}.${field}`);
  });
}

export function recordOr(value: unknown): Pack {
  return isRecord(value) ? value : {};
}
