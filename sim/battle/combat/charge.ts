import type { Ruleset } from '../../../content/ruleset.ts';
import type { Skill } from '../../blueprint/kit.ts';
import { clamp, percentOf } from '../../measures.ts';
import type { Unit } from '../state.ts';
import { notify, type Tick } from '../tick.ts';

function wakeLevel(ruleset: Ruleset, unit: Unit): number {
  return Math.ceil((unit.stats.capacity * ruleset.battle.charge.wakePercent) / 100);
}

/** The one way in which charge changes. At zero a unit browns out, until it is back at its wake level. */
export function changeCharge(tick: Tick, unit: Unit, change: number, depth = 0): void {
  if (change === 0 || unit.stats.capacity === 0) return;
  if (change > 0 && unit.burst?.element === 'decay') return;
  unit.charge = clamp(unit.charge + change, 0, unit.stats.capacity);
  if (unit.charge === 0) {
    if (!unit.isBrownedOut) notify(tick, unit, 'brownOut', null, depth);
    unit.isBrownedOut = true;
  } else if (unit.charge >= wakeLevel(tick.ruleset, unit)) unit.isBrownedOut = false;
}

/** A second's recharge and upkeep. */
export function runBattery(tick: Tick, unit: Unit): void {
  const gain = unit.burst?.element === 'decay' ? 0 : unit.stats.recharge;
  changeCharge(tick, unit, gain - (unit.isBrownedOut ? 0 : unit.stats.upkeep));
}

/** A light gun fires on the last of the charge and browns its machine out. A heavy one waits for its whole cost. */
export function canPayForShot(ruleset: Ruleset, unit: Unit, cost: number): boolean {
  return unit.charge >= cost || cost <= wakeLevel(ruleset, unit);
}

export function castingCharge(ruleset: Ruleset, skill: Skill, capacity: number): number {
  return skill.cost + percentOf(capacity, ruleset.battle.charge.skillReservePercent);
}
