/** A free flyer hovers over the most threatening foe on the field, and keeps clear of others like it. */
import { lowest } from '../../lookup.ts';
import { clamp, TILE } from '../../measures.ts';
import { squaredDistance } from './distance.ts';
import { leakCost } from '../outcome/leaks.ts';
import type { Spot, Unit } from '../state.ts';
import { canSee, distanceToGo } from '../combat/targeting.ts';
import { foesOf, friendsOf, type Tick } from '../tick.ts';
import { isBoss, standingById } from '../units/units.ts';
import { COSTS, spend } from '../work.ts';

const SHADOW_SPACING = Math.ceil(TILE * 0.8);

function flockOf(tick: Tick, unit: Unit): Unit[] {
  return friendsOf(tick, unit).filter((friend) => friend.kit.brain.movement === 'shadow');
}

/** A boss; else whoever is nearest to costing the most life. */
function mostThreatening(tick: Tick, unit: Unit): Unit | undefined {
  const calm = (foe: Unit) =>
    isBoss(foe) ? -1 : Math.trunc(distanceToGo(tick, foe) / leakCost(tick.ruleset, foe.kit));
  const seen = foesOf(tick, unit).filter((foe) => canSee(unit, foe, true));
  return lowest(seen, 1, calm)[0];
}

export function pursue(tick: Tick, unit: Unit): void {
  spend(tick, tick.unitIndex.standing.length * COSTS.condition);
  const quarry = standingById(tick.field, unit.channel?.target ?? 0) ?? mostThreatening(tick, unit);
  unit.activity = quarry ? 'closingIn' : 'nothingInRange';
  if (!quarry) {
    unit.waypoint = { x: unit.x, z: unit.z };
    return;
  }
  // Abreast, in the north-to-south order that they already have, so that their ways never cross.
  const flock = flockOf(tick, unit).toSorted((a, b) => a.z - b.z);
  const span = (flock.length - 1) * TILE;
  const first = clamp(quarry.z - span / 2, 0, Math.max(0, (tick.plateau.depth - 1) * TILE - span));
  const z = Math.min(first + flock.indexOf(unit) * TILE, (tick.plateau.depth - 1) * TILE);
  unit.waypoint = { x: quarry.x, z };
}

/** Whether its move from a spot took it into the space of another, or further in. */
export function hasCrowded(tick: Tick, unit: Unit, from: Spot): boolean {
  return flockOf(tick, unit).some(
    (other) =>
      other !== unit &&
      squaredDistance(unit, other) < Math.min(SHADOW_SPACING * SHADOW_SPACING, squaredDistance(from, other)),
  );
}
