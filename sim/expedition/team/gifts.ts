/** A seat takes one gift a round. */
import { sameWare, type Ware } from '../../api/ware.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { perksOf } from '../effects/perks.ts';
import {
  findLoosePart,
  findPiece,
  gainItem,
  gainPart,
  gainUnit,
  gainWare,
  release,
  releasePart,
} from '../pieces/holdings.ts';
import { tidy } from '../pieces/tidy.ts';
import { priceOf } from '../shop/prices.ts';
import type { Expedition, Seat } from '../state.ts';
import { teammateOf } from './teammates.ts';
import { fire } from '../effects/triggers.ts';

/** A unit travels bare: its items and refits stay with the giver. */
export function give(match: Expedition, giver: Seat, id: number, to: number): Refusal | null {
  const piece = findPiece(giver.pieces, id);
  const part = findLoosePart(giver.rack, id);
  if (part)
    return handOver(match, giver, to, { kind: 'part', of: part.of }, (receiver) => {
      releasePart(giver, part);
      gainPart(receiver, part.of);
    });
  if (!piece) return { code: 'noSuchPiece' };
  if (piece.kind === 'summon') return { code: 'wrongKindOfPiece' };
  return handOver(match, giver, to, { kind: piece.kind, of: piece.of }, (receiver) => {
    release(match.ruleset, giver, piece);
    const gain = piece.kind === 'unit' ? gainUnit : gainItem;
    const gained = gain(match.ruleset, receiver, piece.of, piece.level, piece.paid);
    if (piece.kind === 'unit' && piece.name && gained.kind === 'unit') gained.name = piece.name;
  });
}

/** It never reaches the buyer's bench, so it needs no room there and sets off none of their effects of buying. */
export function buyFor(match: Expedition, buyer: Seat, slot: number, to: number): Refusal | null {
  const ware = buyer.shop.wares[slot];
  if (!ware) return { code: 'emptySlot' };
  const price = priceOf(match.ruleset, ware, perksOf(match.ruleset, buyer));
  if (price > buyer.credits) return { code: 'tooPoor', values: { needs: price, has: buyer.credits } };
  return handOver(match, buyer, to, ware, (receiver) => {
    buyer.credits -= price;
    buyer.shop.wares[slot] = null;
    gainWare(match.ruleset, receiver, ware, price);
  });
}

function handOver(
  match: Expedition,
  giver: Seat,
  to: number,
  ware: Ware,
  move: (receiver: Seat) => void,
): Refusal | null {
  const receiver = teammateOf(match, giver, to);
  if (!receiver) return { code: 'noSuchTeammate' };
  if (receiver.gifted) return { code: 'alreadyGifted' };

  move(receiver);
  receiver.gifted = true;
  receiver.gift = { by: giver.index, ware };
  receiver.wishes = receiver.wishes.filter((wish) => !sameWare(wish, ware));
  giver.deeds.gifts++;
  fire(match, giver, 'give');
  fire(match, receiver, 'receive');
  for (const seat of [giver, receiver]) {
    seat.undo = [];
    tidy(match, seat);
  }
  return null;
}
