import type { Ruleset } from '../../content/ruleset.ts';
import { castingCharge } from '../battle/combat/charge.ts';
import { startingCharge } from '../battle/units/units.ts';
import type { Kit } from '../blueprint/kit.ts';
import { finalStats } from '../blueprint/stats.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';

/** Charge a second, with every weapon firing. */
export interface PowerBudget {
  recharge: number;
  upkeep: number;
  shots: number;
  /** From the start of a battle. Null if it never comes to that. */
  secondsToSkill: number | null;
  secondsToBrownOut: number | null;
}

export function powerBudgetOf(
  ruleset: Ruleset,
  kit: Kit,
  stats = finalStats(ruleset, kit, kit.modifiers),
): PowerBudget {
  const { recharge, upkeep, capacity, weapons } = stats;
  const shots = kit.weapons.reduce(
    (sum, weapon, index) => sum + (weapon.shotCost * TICKS_PER_SECOND) / at(weapons, index).interval,
    0,
  );
  const gain = recharge - upkeep - shots;
  const start = startingCharge(ruleset, capacity);
  const needed = kit.skill ? castingCharge(ruleset, kit.skill, capacity) : Infinity;
  const secondsToSkill =
    needed <= start ? 0 : needed <= capacity && gain > 0 ? Math.ceil((needed - start) / gain) : null;
  return {
    recharge,
    upkeep,
    shots,
    secondsToSkill,
    secondsToBrownOut: gain < 0 ? Math.ceil(start / -gain) : null,
  };
}
