import type { LureView } from '../api/expeditionView.ts';
import type { Refusal } from '../validation/refusal.ts';
import { lureFor } from './seatWave.ts';
import type { Expedition, Seat } from './state.ts';
import { refreshOffer } from './team/trades.ts';

export function lureOf(match: Expedition, seat: Seat): LureView | null {
  const group = lureFor(match, seat);
  const left = match.ruleset.expedition.lures.perAct - seat.luresUsed;
  return group && left > 0 ? { group, lured: seat.lured, left } : null;
}

export function lure(match: Expedition, seat: Seat, lured: boolean): Refusal | null {
  if (!lureOf(match, seat)) return { code: 'noLure' };
  seat.lured = lured;
  refreshOffer(match, seat);
  return null;
}

/** After a wave. */
export function spendLure(seat: Seat): void {
  if (seat.lured) seat.luresUsed++;
  seat.lured = false;
}
