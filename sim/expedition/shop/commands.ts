/** The shop's commands. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { perksOf } from '../effects/perks.ts';
import { fire } from '../effects/triggers.ts';
import {
  findLoosePart,
  findPiece,
  freeBenchSlot,
  gainItem,
  gainPart,
  gainUnit,
  release,
  releasePart,
} from '../pieces/holdings.ts';
import { wouldMerge } from '../pieces/merges.ts';
import type { Expedition, Seat } from '../state.ts';
import { priceOf, rerollCostOf, scrapValueOf, sellValueOf, upgradeCostOf } from './prices.ts';
import { restock } from './stock.ts';

function tooPoor(seat: Seat, needs: number): Refusal {
  return { code: 'tooPoor', values: { needs, has: seat.credits } };
}

export function buy(match: Expedition, seat: Seat, slot: number): Refusal | null {
  const offered = seat.shop.wares[slot];
  if (!offered) return { code: 'emptySlot' };
  const price = priceOf(match.ruleset, offered, perksOf(match.ruleset, seat));
  if (price > seat.credits) return tooPoor(seat, price);
  if (
    offered.kind !== 'part' &&
    freeBenchSlot(match.ruleset, seat.pieces) === undefined &&
    !wouldMerge(match.ruleset, seat.pieces, offered)
  )
    return { code: 'benchFull' };

  seat.credits -= price;
  seat.shop.wares[slot] = null;
  if (offered.kind === 'part') {
    gainPart(seat, offered.of);
  } else if (offered.kind === 'item') {
    gainItem(match.ruleset, seat, offered.of, 1, price);
    fire(match, seat, 'buyItem');
  } else {
    const unit = gainUnit(match.ruleset, seat, offered.of, 1, price);
    fire(match, seat, 'buy', unit);
    fire(match, seat, 'buyOther', unit);
  }
  return null;
}

export function sell(match: Expedition, seat: Seat, pieceId: number): Refusal | null {
  const part = findLoosePart(seat.rack, pieceId);
  if (part) {
    seat.credits += scrapValueOf(match.ruleset, part.of);
    releasePart(seat, part);
    fire(match, seat, 'scrap');
    return null;
  }
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  if (piece.kind === 'summon') return { code: 'wrongKindOfPiece' };

  seat.credits += sellValueOf(piece, perksOf(match.ruleset, seat));
  if (piece.kind === 'unit') {
    fire(match, seat, 'sell', piece);
    fire(match, seat, 'sellOther', piece);
  }
  release(match.ruleset, seat, piece);
  return null;
}

export function reroll(match: Expedition, seat: Seat): Refusal | null {
  const cost = rerollCostOf(match.ruleset, seat.shop, perksOf(match.ruleset, seat));
  if (cost > seat.credits) return tooPoor(seat, cost);

  seat.credits -= cost;
  seat.shop.freeRerolls = Math.max(0, seat.shop.freeRerolls - 1);
  seat.deeds.rerolls++;
  seat.frozen = false;
  restock(match, seat);
  fire(match, seat, 'reroll');
  return null;
}

export function upgrade(match: Expedition, seat: Seat): Refusal | null {
  const cost = upgradeCostOf(match.ruleset, match, seat.shop, perksOf(match.ruleset, seat));
  if (cost === null) return { code: 'topLevel' };
  if (cost > seat.credits) return tooPoor(seat, cost);

  seat.credits -= cost;
  seat.shop.level++;
  seat.shop.waited = 0;
  fire(match, seat, 'upgrade');
  return null;
}

export function freeze(seat: Seat, frozen: boolean): null {
  seat.frozen = frozen;
  return null;
}

export function takeReward(ruleset: Ruleset, seat: Seat, choice: number): Refusal | null {
  const [offered, ...later] = seat.rewards;
  if (!offered) return { code: 'noReward' };
  const unit = offered[choice];
  if (unit === undefined) return { code: 'notOnOffer' };

  seat.rewards = later;
  gainUnit(ruleset, seat, unit);
  return null;
}
