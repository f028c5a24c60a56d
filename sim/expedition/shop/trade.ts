/** The shop's commands. */
import type { Refusal } from '../../protocol/refusal.ts';
import { perksOf } from '../effects/perks.ts';
import { fire } from '../effects/triggers.ts';
import { findPiece, freeBenchSlot, gainItem, gainUnit, release } from '../pieces/holdings.ts';
import { wouldMerge } from '../pieces/merges.ts';
import type { Expedition, Seat } from '../state.ts';
import { priceOf, rerollCostOf, sellValueOf, upgradeCostOf } from './prices.ts';
import { restock } from './stock.ts';

function tooPoor(seat: Seat, needs: number): Refusal {
  return { code: 'tooPoor', values: { needs, has: seat.credits } };
}

export function buy(match: Expedition, seat: Seat, slot: number): Refusal | null {
  const ware = seat.shop.wares[slot];
  if (!ware) return { code: 'emptySlot' };
  const price = priceOf(ware, perksOf(seat));
  if (price > seat.credits) return tooPoor(seat, price);
  if (freeBenchSlot(seat.pieces) === undefined && !wouldMerge(seat.pieces, ware))
    return { code: 'benchFull' };

  seat.credits -= price;
  seat.shop.wares[slot] = null;
  if (ware.kind === 'item') {
    gainItem(seat, ware.of, 1, price);
    fire(match, seat, 'buyItem');
  } else {
    const unit = gainUnit(seat, ware.of, 1, price);
    fire(match, seat, 'buy', unit);
    fire(match, seat, 'buyOther', unit);
  }
  return null;
}

export function sell(match: Expedition, seat: Seat, pieceId: number): Refusal | null {
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  if (piece.kind === 'summon') return { code: 'wrongKindOfPiece' };

  seat.credits += sellValueOf(piece, perksOf(seat));
  if (piece.kind === 'unit') {
    fire(match, seat, 'sell', piece);
    fire(match, seat, 'sellOther', piece);
  }
  release(seat, piece);
  return null;
}

export function reroll(match: Expedition, seat: Seat): Refusal | null {
  const cost = rerollCostOf(seat.shop, perksOf(seat));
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
  const cost = upgradeCostOf(match, seat.shop, perksOf(seat));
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

export function takeReward(seat: Seat, choice: number): Refusal | null {
  const [offered, ...later] = seat.rewards;
  if (!offered) return { code: 'noReward' };
  const unit = offered[choice];
  if (unit === undefined) return { code: 'notOnOffer' };

  seat.rewards = later;
  gainUnit(seat, unit);
  return null;
}
