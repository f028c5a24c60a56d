import type { LureView } from '../api/expeditionView.ts';
import type { Refusal } from '../validation/refusal.ts';
import type { Expedition, Seat } from './state.ts';

export function lureOf({ ruleset, lure: group }: Expedition, { lured, luresUsed }: Seat): LureView | null {
  const left = ruleset.expedition.lures.perAct - luresUsed;
  return group && left > 0 ? { group, lured, left } : null;
}

export function lure(match: Expedition, seat: Seat, lured: boolean): Refusal | null {
  if (!lureOf(match, seat)) return { code: 'noLure' };
  seat.lured = lured;
  return null;
}

/** After a wave. */
export function spendLure(seat: Seat): void {
  if (seat.lured) seat.luresUsed++;
  seat.lured = false;
}
