import { castingCharge } from '../battle/charge.ts';
import { startingCharge } from '../battle/units.ts';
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

export function powerBudgetOf(kit: Kit): PowerBudget {
  const { recharge, upkeep, capacity, weapons } = finalStats(kit, kit.modifiers);
  const shots = kit.weapons.reduce(
    (sum, weapon, index) => sum + (weapon.shotCost * TICKS_PER_SECOND) / at(weapons, index).interval,
    0,
  );
  const gain = recharge - upkeep - shots;
  const start = startingCharge(capacity);
  const needed = kit.skill ? castingCharge(kit.skill, capacity) : Infinity;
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
