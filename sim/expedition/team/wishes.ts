/** What a player has asked teammates to look out for. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import type { Decline } from '../../api/teamwork.ts';
import { sameWare, type Ware } from '../../api/ware.ts';
import type { Refusal } from '../../validation/refusal.ts';
import type { Expedition, Seat } from '../state.ts';
import { declined, teammateOf } from './teammates.ts';

/** A signature machine is in nobody else's shop. */
export function canBeWishedFor({ units, items, refits }: Ruleset, { kind, of }: Ware): boolean {
  return { unit: units, item: items, part: refits }[kind].find(of) !== undefined;
}

/** The teammates of seat `you` who want this. */
export function wishersOf<Wisher extends { seat: number } & Partial<Pick<SeatView, 'closed' | 'wishes'>>>(
  seats: readonly Wisher[],
  you: number | null,
  ware: Ware,
): Wisher[] {
  return seats.filter(
    ({ seat, closed, wishes }) => seat !== you && !closed && wishes?.some((each) => sameWare(each, ware)),
  );
}

export function wish({ ruleset }: Expedition, seat: Seat, ware: Ware, wanted: boolean): Refusal | null {
  if (!canBeWishedFor(ruleset, ware)) return { code: 'noSuchPiece' };
  const others = seat.wishes.filter((each) => !sameWare(each, ware));
  const limit = ruleset.expedition.teamwork.wishes;
  if (wanted && others.length >= limit) return { code: 'tooManyWishes', values: { limit } };
  seat.wishes = wanted ? [...others, { ...ware, declines: [] }] : others;
  return null;
}

export function declineWish(
  match: Expedition,
  seat: Seat,
  of: number,
  ware: Ware,
  reason: Decline['reason'],
): Refusal | null {
  const wisher = teammateOf(match, seat, of);
  if (!wisher?.wishes.some((each) => sameWare(each, ware))) return { code: 'offerGone' };
  wisher.wishes = wisher.wishes.map((each) =>
    sameWare(each, ware) ? declined(each, { seat: seat.index, reason }) : each,
  );
  return null;
}
