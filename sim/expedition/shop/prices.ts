import { content } from '../../../content/index.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { at } from '../../lookup.ts';
import type { PieceOf } from '../../protocol/view.ts';
import { baseIncomeOf, type Calendar } from '../calendar.ts';
import type { Perks } from '../effects/perks.ts';
import type { Shop, Ware } from '../state.ts';

export const TOP_LEVEL = content.expedition.shop.odds.length;

export function priceOf(ware: Ware, perks: Perks): number {
  if (ware.kind === 'item') return Math.max(1, content.items.get(ware.of).price + perks.itemCost);
  return at(content.expedition.shop.unitPrices, recruitOf(ware.of).tier - 1);
}

export function sellValueOf(piece: PieceOf<'unit' | 'item'>, perks: Perks): number {
  return Math.max(1, Math.floor(piece.paid / 2)) + (piece.kind === 'unit' ? perks.sellValue : 0);
}

/** No perk makes it free: endless rerolls would be endless layers. */
export function rerollCostOf(shop: Shop, perks: Perks): number {
  return shop.freeRerolls > 0 ? 0 : Math.max(1, content.expedition.shop.rerollCost + perks.rerollCost);
}

/** Null at the top level. */
export function upgradeCostOf({ length }: Calendar, shop: Shop, perks: Perks): number | null {
  const listed = content.expedition.shop.upgradeCosts[shop.level - 1];
  if (listed === undefined) return null;
  const discount = shop.waited * content.expedition.lengths[length].upgradeDiscount;
  return Math.max(0, listed - discount + perks.upgradeCost);
}

export function incomeOf(calendar: Calendar, perks: Perks): number {
  return Math.max(0, baseIncomeOf(calendar) + perks.income);
}

export function carryOf(perks: Perks): number {
  return Math.max(0, content.expedition.shop.carry + perks.carry);
}
