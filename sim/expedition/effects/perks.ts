import { content } from '../../../content/index.ts';
import type { Perk } from '../../../content/schema/runEffects.ts';
import { clamp } from '../../measures.ts';
import { heldEffectsOf, type Holdings } from './holders.ts';

export type Perks = Record<Perk, number>;

/** What a seat's `always` effects add to each standing number. */
export function perksOf(holdings: Holdings): Perks {
  const perks: Perks = {
    boardSlots: 0,
    shopSlots: 0,
    itemSlots: 0,
    income: 0,
    carry: 0,
    rerollCost: 0,
    upgradeCost: 0,
    itemCost: 0,
    sellValue: 0,
    leakCap: 0,
  };
  for (const { effect } of heldEffectsOf(holdings)) {
    if (effect.on !== 'always') continue;
    for (const action of effect.do) if (action.act === 'perk') perks[action.perk] += action.amount;
  }
  return perks;
}

export function boardLimitOf(holdings: Holdings): number {
  const { board, boardMost } = content.expedition.room;
  return clamp(board + perksOf(holdings).boardSlots, 1, boardMost);
}
