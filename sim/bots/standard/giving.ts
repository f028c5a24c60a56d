/** The bot asks for the copies that it lacks, and sends what teammates ask for. */
import type { Command } from '../../api/commands.ts';
import type { Decline } from '../../api/teamwork.ts';
import { sameWare, type Ware } from '../../api/ware.ts';
import { fieldedOf, unitsOf } from '../../expedition/pieces/holdings.ts';
import { COPIES_IN_RANK } from '../../expedition/pieces/merges.ts';
import { canBeWishedFor } from '../../expedition/team/wishes.ts';
import { at } from '../../lookup.ts';
import { isStandIn, type Turn } from '../bot.ts';
import type { Appraisal } from './appraisal.ts';
import { powerOf } from './profile.ts';
import { copiesHeld } from './wants.ts';
import { hasEffectOn } from '../../expedition/effects/holders.ts';

/** It wishes for the last copy that one of its stronger machines needs for a rank. */
export function updateWishes({ ruleset, view, seat }: Turn, { lineup }: Appraisal): Command | null {
  if (view.seats.every((other) => other === seat || other.closed)) return null;
  const isOneShort = (of: string) => COPIES_IN_RANK.slice(1).includes(copiesHeld(seat, of) + 1);
  const stale = seat.wishes.find(({ kind, of }) => kind === 'unit' && !isOneShort(of));
  if (stale && seat.kind === 'bot')
    return { type: 'wish', ware: { kind: stale.kind, of: stale.of }, wanted: false };
  if (seat.kind !== 'bot' || seat.wishes.length >= ruleset.expedition.teamwork.wishes) return null;
  const ware = lineup
    .filter(({ of }) => isOneShort(of))
    .toSorted((a, b) => powerOf(ruleset, b) - powerOf(ruleset, a))
    .map(({ of }): Ware => ({ kind: 'unit', of }))
    .find((each) => canBeWishedFor(ruleset, each) && !seat.wishes.some((wish) => sameWare(wish, each)));
  return ware ? { type: 'wish', ware, wanted: true } : null;
}

/** While it shops: whatever wish it can grant now. */
export function grantWish(turn: Turn): Command | null {
  for (const other of turn.view.seats.filter((each) => each !== turn.seat && !each.closed)) {
    for (const wish of other.wishes) {
      const gift = giftOf(turn, other.seat, wish);
      if (typeof gift !== 'string') return gift;
    }
  }
  return null;
}

/**
 * Where a doctrine or a relic pays for a gift, it buys a copy of a machine that a teammate fields. A human with a wish
 * keeps their one gift for that.
 */
export function sendPaidGift({ ruleset, view, seat, own }: Turn): Command | null {
  if (view.seats.some(({ gift }) => gift?.by === seat.seat)) return null;
  for (const other of view.seats) {
    if (other === seat || other.closed || other.gifted) continue;
    if (other.kind === 'human' && other.wishes.length > 0) continue;
    if (!hasEffectOn(ruleset, seat, 'give') && !hasEffectOn(ruleset, other, 'receive')) continue;
    const isUseful = (of: string) =>
      copiesHeld(seat, of) === 0 && fieldedOf(other.pieces).some((unit) => unit.of === of && unit.level < 3);
    const slot = own.offers.findIndex(
      (offer) => offer?.kind === 'unit' && offer.price <= seat.credits && isUseful(offer.of),
    );
    if (slot >= 0) return { type: 'buy', slot, for: other.seat };
  }
  return null;
}

export function answerWish(turn: Turn, from: number, { kind, of }: Ware): Command {
  const gift = giftOf(turn, from, { kind, of });
  return typeof gift === 'string' ? { type: 'decline', seat: from, wish: { kind, of }, reason: gift } : gift;
}

/** The command that grants a wish, or why there is none. */
function giftOf(turn: Turn, to: number, wish: Ware): Command | Decline['reason'] {
  const { view, seat, own } = turn;
  const wisher = at(view.seats, to);
  if (wisher.gifted) return 'nextRound';
  const slot = own.offers.findIndex((offer) => offer && sameWare(offer, wish));
  const offer = own.offers[slot];
  if (offer && !offer.merges && offer.price <= seat.credits) return { type: 'buy', slot, for: to };

  const pieces = seat.pieces.filter(({ kind, of }) => kind === wish.kind && of === wish.of);
  const isInUse = pieces.some(({ place }) => place.on === 'board');
  const spare =
    wish.kind === 'part' ? seat.rack.find(({ of }) => of === wish.of) : pieces.find(() => !isInUse);
  if (spare) return isStandIn(turn) ? 'needsIt' : { type: 'give', piece: spare.id, seat: to };
  const isWorn = unitsOf(seat.pieces).some(({ items, refits = [] }) =>
    [...items, ...refits].some(({ part }) => part === wish.of),
  );
  if (offer && !offer.merges) return 'tooPoor';
  return isInUse || isWorn || offer ? 'needsIt' : 'hasNone';
}
