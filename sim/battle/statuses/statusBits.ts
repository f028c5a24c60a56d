/** A set of statuses as one number, as units hold it and as it travels. */
import { STATUSES, type Status } from '../../../content/schema/terms.ts';

const BITS = new Map(STATUSES.map((status, index) => [status, 1 << index]));

export function bitOf(status: Status): number {
  return BITS.get(status) ?? 0;
}

export function bitsOf(statuses: readonly Status[]): number {
  let bits = 0;
  for (const status of statuses) bits |= bitOf(status);
  return bits;
}

const NONE: readonly Status[] = [];
const lists = new Map<number, readonly Status[]>();

/** Equal sets are one list. */
export function statusesIn(bits: number): readonly Status[] {
  if (bits === 0) return NONE;
  let list = lists.get(bits);
  if (!list) lists.set(bits, (list = STATUSES.filter((status) => (bits & bitOf(status)) !== 0)));
  return list;
}
