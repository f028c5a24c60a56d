/** What a room has decided for its Skirmish. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { RoomOptions } from '../api/options.ts';
import type { SkirmishRules } from '../api/skirmishView.ts';
import { createStream, shuffled } from '../random.ts';
import { builtInArmy, faultsOfArmy, type Army, type Caps } from '../workshop/army.ts';

/** What the room leaves unsaid comes from the tuning. */
export function rulesOf(
  ruleset: Ruleset,
  options: Pick<RoomOptions, 'costCap' | 'unitCap' | 'orders'> = {},
): SkirmishRules {
  const { costCap, unitCap } = ruleset.workshop.skirmish;
  return {
    caps: { cost: options.costCap ?? costCap, units: options.unitCap ?? unitCap },
    orders: options.orders ?? true,
  };
}

/** A built-in army, the wanted one if it can be, with as many of its units as the caps allow. */
export function computerArmy(
  ruleset: Ruleset,
  seed: string,
  caps: Caps,
  wanted?: string,
): { id: string; army: Army } {
  const drawn = shuffled(createStream(seed, 'rival'), ruleset.armies.all);
  for (const builtIn of wanted ? [ruleset.armies.get(wanted), ...drawn] : drawn) {
    const army: Army = { name: '', units: [] };
    for (const unit of builtInArmy(builtIn).units)
      if (faultsOfArmy(ruleset, { ...army, units: [...army.units, unit] }, caps).length === 0)
        army.units.push(unit);
    if (army.units.length > 0) return { id: builtIn.id, army };
  }
  throw new RangeError(`No built-in machine costs ${caps.cost} or less`);
}
