/** Who sits where. The room decides these; they are no player's commands. */
import { at } from '../lookup.ts';
import { leaveDraft } from './draft.ts';
import { proceed } from './flow.ts';
import { openSeats, type Expedition, type SeatKind } from './state.ts';

/** A bot stands in for a player, or hands the seat back. */
export function setSeatKind(match: Expedition, index: number, kind: SeatKind, name?: string): void {
  const seat = at(match.seats, index);
  seat.kind = kind;
  seat.name = name ?? seat.name;
  match.revision++;
}

/** Takes a seat out of the run, and its units go back to the pool. The last open seat cannot be closed. */
export function closeSeat(match: Expedition, index: number): boolean {
  const seat = at(match.seats, index);
  if (seat.closed || openSeats(match).length === 1) return false;
  seat.closed = true;
  seat.life = 0;
  leaveDraft(match, seat);
  proceed(match);
  match.revision++;
  return true;
}

/** Whether the match cannot go on until this seat has acted. */
export function isAwaited(match: Expedition, index: number): boolean {
  const seat = at(match.seats, index);
  if (match.draft) return match.draft.order[0] === index;
  return (match.phase === 'briefing' || match.phase === 'prep') && !seat.ready && !seat.closed;
}
