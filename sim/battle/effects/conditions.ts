import type { Condition } from '../../../content/schema/effects.ts';
import type { SquareType } from '../../../content/schema/terms.ts';
import { BESIDE } from '../combat/damage.ts';
import { isWithin } from '../movement/distance.ts';
import { around } from '../movement/nearby.ts';
import type { Unit } from '../state.ts';
import { hasStatus } from '../statuses/statuses.ts';
import { chooseTarget } from '../combat/targeting.ts';
import type { Tick } from '../tick.ts';
import { forceOf, isBoss, isFlying, isPerched } from '../units/units.ts';
import { isInside, squareAt } from '../../board/plateau.ts';
import { terrainOn } from '../../board/terrain.ts';
import { stepsBetween } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { isRanged } from '../../blueprint/kit.ts';
import { isMarked } from '../pair/progress.ts';
import { COSTS, spend } from '../work.ts';

export function meetsAll(tick: Tick, unit: Unit, conditions: readonly Condition[] | undefined): boolean {
  if (!conditions) return true;
  spend(tick, conditions.length * COSTS.condition);
  for (const condition of conditions)
    if (holds(tick, unit, condition) === (condition.not ?? false)) return false;
  return true;
}

function holds(tick: Tick, unit: Unit, condition: Condition): boolean {
  switch (condition.is) {
    case 'flying':
      return isFlying(unit);
    case 'elite':
      return unit.kit.look.kind === 'elite' || isBoss(unit);
    case 'boss':
      return isBoss(unit);
    case 'summon':
      return unit.summoner !== 0;
    case 'ranged':
      return isRanged(unit.kit);
    case 'perched':
      return isPerched(tick.plateau, unit);
    case 'marked':
      return isMarked(tick.field, unit);
    case 'blocked':
      return unit.blocker !== 0;
    case 'blocking':
      return unit.blocking > 0;
    case 'idle':
      return chooseTarget(tick, unit) === null;
    case 'halted':
      return unit.march?.isHalted ?? false;
    case 'alone':
      return friendsBeside(tick, unit) === 0;
    case 'huddled':
      return friendsBeside(tick, unit) >= 2;
    case 'on':
      return hasTerrainWithin(tick, unit, condition.terrain, 0);
    case 'beside':
      return isBesideSquare(tick, unit, condition.square);
    case 'near':
      return hasTerrainWithin(tick, unit, condition.terrain, 1);
    case 'nearBeacon':
      return stepsToBeacon(tick, unit) <= condition.tiles;
    case 'loaded':
      return unit.rounds > 0;
    case 'visiting':
      return unit.kit.look.sentBy !== undefined;
    case 'traded':
      return unit.march?.isTraded ?? false;
    case 'refitted':
      return unit.kit.look.refits !== undefined;
    case 'status':
      return hasStatus(unit, condition.status);
    case 'bursting':
      return unit.burst !== null && unit.burst.element === (condition.element ?? unit.burst.element);
    case 'tagged':
      return unit.kit.tags.includes(condition.tag);
    case 'healthBelow':
      return unit.health * 100 < unit.stats.health * condition.percent;
    case 'chargeBelow':
      return unit.charge * 100 < unit.stats.capacity * condition.percent;
    case 'members':
      return (forceOf(tick.field, unit)?.members[condition.bond] ?? 0) >= condition.count;
    case 'supplyBelow':
      return (forceOf(tick.field, unit)?.supply ?? 0) < condition.amount;
  }
}

function stepsToBeacon({ field }: Tick, { march, tile }: Unit): number {
  return march ? stepsBetween(tile, at(field.layout.beacons, march.beacon)) : Infinity;
}

function friendsBeside(tick: Tick, unit: Unit): number {
  let count = 0;
  for (const friend of around(tick, unit.side, unit, BESIDE))
    if (friend !== unit && !friend.kit.apart && isWithin(unit, friend, BESIDE)) count++;
  return count;
}

function hasTerrainWithin(tick: Tick, unit: Unit, id: string | undefined, reach: number): boolean {
  if (isFlying(unit)) return false;
  return terrainOn(tick.ruleset, tick.plateau).some(({ terrain, tiles }) => {
    if (terrain.id !== (id ?? terrain.id)) return false;
    spend(tick, tiles.length);
    return tiles.some(({ x, z }) => Math.abs(x - unit.tile.x) <= reach && Math.abs(z - unit.tile.z) <= reach);
  });
}

function isBesideSquare({ plateau }: Tick, { tile }: Unit, square: SquareType): boolean {
  for (let x = tile.x - 1; x <= tile.x + 1; x++)
    for (let z = tile.z - 1; z <= tile.z + 1; z++)
      if (isInside(plateau, x, z) && squareAt(plateau, x, z) === square) return true;
  return false;
}
