/** Who sits where. The room decides these; they are no player's commands. */
import { at } from '../lookup.ts';
import { leaveDraft } from './draft.ts';
import { forfeit, proceed } from './phases.ts';
import { isAlone, openSeats, type Expedition, type SeatKind } from './state.ts';
import { startClock } from './clock.ts';
import { hasYetToChoose } from './route/vote.ts';
import { leaveTrade } from './team/trades.ts';
import { requestsFor } from './team/requests.ts';
import { updateSharing } from './team/sharing.ts';

/** A bot stands in for a player, or hands the seat back. */
export function setSeatKind(match: Expedition, index: number, kind: SeatKind, name?: string): void {
  const seat = at(match.seats, index);
  seat.kind = kind;
  seat.name = name ?? seat.name;
  if (match.ruleset.expedition.settleSeatChanges) settleClock(match);
  match.revision++;
}

/** Takes a seat out of the run, and its units go back to the pool. The last open seat cannot be closed. */
export function closeSeat(match: Expedition, index: number): boolean {
  const seat = at(match.seats, index);
  if (seat.closed || openSeats(match).length === 1) return false;
  const { life } = seat;
  seat.closed = true;
  seat.life = 0;
  leaveDraft(match, seat);
  leaveTrade(match, seat);
  updateSharing(match);
  if (match.ruleset.expedition.settleSeatChanges) {
    settleClock(match);
    settleLife(match, life);
  }
  proceed(match);
  match.revision++;
  return true;
}

/** One human is never timed, and only one human can hold a battle up. */
function settleClock(match: Expedition): void {
  const alone = isAlone(openSeats(match));
  if (alone === match.alone) return;
  match.alone = alone;
  startClock(match);
  if (match.fight && !alone) Object.assign(match.fight, { paused: false, skipping: false });
}

/** A closed seat's life leaves a boss battle's pool too, and a team with none left has lost. */
function settleLife(match: Expedition, gone: number): void {
  const { battle, seats, results } = match;
  if (battle?.assault && !battle.over) {
    battle.assault.maxLife = Math.max(1, battle.assault.maxLife - gone);
    battle.assault.life = Math.max(0, battle.assault.life - gone);
  }
  const hasJustWon = battle?.assault?.bossHealth === 0;
  if (!results && !hasJustWon && seats.every(({ life }) => life === 0)) forfeit(match);
}

/** Whether the match cannot go on until this seat has acted. */
export function isAwaited(match: Expedition, index: number): boolean {
  const seat = at(match.seats, index);
  if (match.route) return hasYetToChoose(match.route, seat);
  if (match.draft) return match.draft.order[0] === index;
  return (match.phase === 'briefing' || match.phase === 'prep') && !seat.ready && !seat.closed;
}

/** Whether a teammate would like an answer from this seat. The match goes on without one. */
export function isAsked(match: Expedition, index: number): boolean {
  return match.phase === 'prep' && !at(match.seats, index).closed && requestsFor(match, index).length > 0;
}
