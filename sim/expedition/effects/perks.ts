import type { Ruleset } from '../../../content/ruleset.ts';
import type { Perk } from '../../../content/schema/runEffects.ts';
import { clamp } from '../../measures.ts';
import { heldEffectsOf, type Holdings } from './holders.ts';
import { atLevel } from '../../../content/schema/terms.ts';

export type Perks = Record<Perk, number>;

/** What a seat's `always` effects add to each standing number. */
export function perksOf(ruleset: Ruleset, holdings: Holdings): Perks {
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
  for (const { effect, level } of heldEffectsOf(ruleset, holdings, 'always')) {
    for (const action of effect.do)
      if (action.act === 'perk') perks[action.perk] += Math.trunc(atLevel(action.amount, level));
  }
  return perks;
}

export function boardLimitOf(ruleset: Ruleset, holdings: Holdings): number {
  const { board, boardMost } = ruleset.expedition.room;
  return clamp(board + perksOf(ruleset, holdings).boardSlots, 1, boardMost);
}
