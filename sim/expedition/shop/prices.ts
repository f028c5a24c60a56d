import type { Ruleset } from '../../../content/ruleset.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { at } from '../../lookup.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { baseIncomeOf, planOf, type Calendar } from '../calendar.ts';
import type { Perks } from '../effects/perks.ts';
import type { Shop } from '../state.ts';
import type { Ware } from '../../api/ware.ts';

export function topLevelOf(ruleset: Ruleset): number {
  return ruleset.expedition.shop.odds.length;
}

export function priceOf(ruleset: Ruleset, offered: Ware, perks: Perks): number {
  if (offered.kind === 'part') return ruleset.refits.get(offered.of).price;
  if (offered.kind === 'item') return Math.max(1, ruleset.items.get(offered.of).price + perks.itemCost);
  return at(ruleset.expedition.shop.unitPrices, recruitOf(ruleset, offered.of).tier - 1);
}

export function sellValueOf(piece: PieceOf<'unit' | 'item'>, perks: Perks): number {
  return Math.max(1, Math.floor(piece.paid / 2)) + (piece.kind === 'unit' ? perks.sellValue : 0);
}

export function scrapValueOf(ruleset: Ruleset, part: string): number {
  return Math.floor(ruleset.refits.get(part).price / 2);
}

/** No perk makes it free: endless rerolls would be endless layers. */
export function rerollCostOf(ruleset: Ruleset, shop: Shop, perks: Perks): number {
  return shop.freeRerolls > 0 ? 0 : Math.max(1, ruleset.expedition.shop.rerollCost + perks.rerollCost);
}

/** Null at the top level. */
export function upgradeCostOf(
  ruleset: Ruleset,
  { length }: Calendar,
  shop: Shop,
  perks: Perks,
): number | null {
  const listed = ruleset.expedition.shop.upgradeCosts[shop.level - 1];
  if (listed === undefined) return null;
  const discount = shop.waited * planOf(ruleset, length).upgradeDiscount;
  return Math.max(0, listed - discount + perks.upgradeCost);
}

export function incomeOf(ruleset: Ruleset, calendar: Calendar, perks: Perks): number {
  return Math.max(0, baseIncomeOf(ruleset, calendar) + perks.income);
}

export function carryOf(ruleset: Ruleset, perks: Perks): number {
  return Math.max(0, ruleset.expedition.shop.carry + perks.carry);
}
