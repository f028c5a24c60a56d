import type { PickOrder } from '../../../content/schema/effects.ts';
import type { Targeting } from '../../../content/schema/parts.ts';
import { isMelee, type Weapon } from '../../blueprint/kit.ts';
import { covers, type Cover } from '../../board/range.ts';
import { facingAlong, otherSide, stepsBetween, type Facing, type Side, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { TILE } from '../../measures.ts';
import { nearestTileOf, squaredDistanceTo } from '../movement/distance.ts';
import { onRows } from '../movement/nearby.ts';
import type { Spot, Unit } from '../state.ts';
import { CAMOUFLAGED, hasAny, HIDDEN, REVEALED } from '../statuses/statuses.ts';
import type { Tick } from '../tick.ts';
import { isBoss, isFlying } from '../units/units.ts';

function isLockedWith(unit: Unit, other: Unit): boolean {
  return unit.blocker === other.id || other.blocker === unit.id;
}

/** Whether a foe can be singled out. A blast needs no such thing. */
export function canSee(unit: Unit, foe: Unit, isFromAfar: boolean): boolean {
  if (!hasAny(foe, HIDDEN | CAMOUFLAGED) || hasAny(foe, REVEALED) || isLockedWith(unit, foe)) return true;
  if (hasAny(foe, HIDDEN) && foe.blocker === 0) return false;
  return !(isFromAfar && hasAny(foe, CAMOUFLAGED)) || stepsBetween(unit.tile, foe.tile) <= 1;
}

export function isMending(weapon: Pick<Weapon, 'type'>): boolean {
  return weapon.type === 'repair' || weapon.type === 'recharge';
}

export function reachesHeightOf(weapon: Weapon, other: Unit): boolean {
  return isFlying(other) ? weapon.hits !== 'ground' && !isMelee(weapon) : weapon.hits !== 'air';
}

/** Whether a weapon would be used on a unit, wherever that unit is. */
export function wants(unit: Unit, weapon: Weapon, other: Unit): boolean {
  if (!isMending(weapon)) return reachesHeightOf(weapon, other) && canSee(unit, other, !isMelee(weapon));
  if (other === unit || other.kit.apart) return false;
  return weapon.type === 'repair'
    ? other.health < other.stats.health
    : other.charge < other.stats.capacity && other.burst?.element !== 'decay';
}

export function facingToward(unit: Unit, from: Tile, other: Unit): Facing {
  const to = nearestTileOf(other, from);
  return facingAlong(to.x - from.x, to.z - from.z, unit.facing);
}

export function turns(unit: Unit): boolean {
  return unit.kit.brain.movement !== 'hold';
}

/** Whether a weapon's cover, from a tile and with a facing, takes in any tile of another unit. */
export function coversUnit(tick: Tick, cover: Cover, from: Tile, facing: Facing, other: Unit): boolean {
  if (other.kit.size === 1) return covers(tick.plateau, cover, from, facing, other.tile);
  for (let x = other.tile.x - 1; x <= other.tile.x + 1; x++) {
    for (let z = other.tile.z - 1; z <= other.tile.z + 1; z++) {
      if (covers(tick.plateau, cover, from, facing, { x, z })) return true;
    }
  }
  return false;
}

export function isInReach(tick: Tick, unit: Unit, cover: Cover, other: Unit, tile = unit.tile): boolean {
  if (isLockedWith(unit, other)) return true;
  const from = unit.kit.size === 1 ? tile : nearestTileOf(unit, other.tile);
  const steps = stepsBetween(from, nearestTileOf(other, from));
  if (steps > cover.max && cover.shape !== 'field') return false;
  // Nothing blocks a boss, so whoever stands against one may hit it as if blocking it.
  if (steps <= 1 && cover.min <= 1 && isBoss(other)) return true;
  return coversUnit(tick, cover, from, turns(unit) ? facingToward(unit, from, other) : unit.facing, other);
}

/** How far a unit has to go: to the beacon for the Rust, else to the far edge. */
export function distanceToGo(tick: Tick, unit: Unit): number {
  if (!unit.march) return unit.side === 0 ? (tick.plateau.width - 1) * TILE - unit.x : unit.x;
  return unit.march.steps * TILE + Math.abs(unit.waypoint.x - unit.x) + Math.abs(unit.waypoint.z - unit.z);
}

/** Puts any flyer before any unit on the ground. */
const GROUND_PENALTY = 1 << 24;

/** Lower is better. Ties go to the lower id, which counts up in each side's own order. */
export function rank(
  tick: Tick,
  by: Targeting | Exclude<PickOrder, 'random'>,
  from: Spot,
  unit: Unit,
): number {
  switch (by) {
    case 'nearest':
      return squaredDistanceTo(from, unit);
    case 'farthest':
      return -squaredDistanceTo(from, unit);
    case 'first':
      return distanceToGo(tick, unit);
    case 'weakest':
      return unit.health;
    case 'strongest':
      return -unit.health;
    case 'emptiest':
      return Math.trunc((unit.charge * 1000) / Math.max(1, unit.stats.capacity));
    case 'air':
      return distanceToGo(tick, unit) + (isFlying(unit) ? 0 : GROUND_PENALTY);
  }
}

/** Among friends, the weakest is the one with the smallest share of its health. */
export function rankByWounds(unit: Unit): number {
  return Math.trunc((unit.health * 1000) / unit.stats.health);
}

function rankAsTarget(tick: Tick, unit: Unit, weapon: Weapon, other: Unit): number {
  if (weapon.type === 'repair') return rankByWounds(other);
  if (weapon.type === 'recharge') return rank(tick, 'emptiest', unit, other);
  return other.id === unit.blocker ? -Infinity : rank(tick, unit.kit.brain.targeting, unit, other);
}

export function sideAimedAt(unit: Unit, weapon: Weapon): Side {
  return isMending(weapon) ? unit.side : otherSide(unit.side);
}

function onRowsInReach(tick: Tick, { tile, kit }: Unit, cover: Cover, side: Side): Unit[] {
  const rows = cover.shape === 'field' ? tick.plateau.depth : cover.max + (kit.size >> 1);
  return onRows(tick, side, tile.z - rows, tile.z + rows);
}

export function chooseTarget(tick: Tick, unit: Unit, gun = 0): Unit | null {
  const weapon = unit.kit.weapons[gun];
  if (!weapon) return null;
  // The Rust's fighters have eyes only for the beacon, until something stands in their way.
  if (unit.march && unit.blocker === 0 && isMelee(weapon) && !isMending(weapon) && !isBoss(unit)) return null;
  const { cover } = at(unit.stats.weapons, gun);
  let best: Unit | null = null;
  let bestRank = Infinity;
  for (const other of onRowsInReach(tick, unit, cover, sideAimedAt(unit, weapon))) {
    const otherRank = rankAsTarget(tick, unit, weapon, other);
    if (otherRank >= bestRank || !isInReach(tick, unit, cover, other) || !wants(unit, weapon, other))
      continue;
    best = other;
    bestRank = otherRank;
  }
  return best;
}
