import { nearestOfBody, type Side, type Tile } from '../../board/tile.ts';
import { TILE, TILE_BITS } from '../../measures.ts';
import type { Spot, Unit } from '../state.ts';

export function centreOf(tile: Tile): Spot {
  return { x: tile.x * TILE, z: tile.z * TILE };
}

/** A spot on the very edge belongs to the tile nearer its own side's rear. */
export function tileUnder(spot: Spot, side: Side): Tile {
  return { x: (spot.x + TILE / 2 - 1 + side) >> TILE_BITS, z: (spot.z + TILE / 2) >> TILE_BITS };
}

export function squaredDistance(a: Spot, b: Spot): number {
  const dx = a.x - b.x;
  const dz = a.z - b.z;
  return dx * dx + dz * dz;
}

/** To a giant, distance is measured to its nearest tile. */
export function squaredDistanceTo(spot: Spot, unit: Unit): number {
  if (unit.kit.size === 1) return squaredDistance(spot, unit);
  const dx = Math.max(0, Math.abs(spot.x - unit.x) - TILE);
  const dz = Math.max(0, Math.abs(spot.z - unit.z) - TILE);
  return dx * dx + dz * dz;
}

export function isWithin(spot: Spot, unit: Unit, radius: number): boolean {
  return squaredDistanceTo(spot, unit) <= radius * radius;
}

export function isNearLine(from: Spot, to: Spot, unit: Unit, radius: number): boolean {
  const length = squaredDistance(from, to);
  const along = (unit.x - from.x) * (to.x - from.x) + (unit.z - from.z) * (to.z - from.z);
  if (along <= 0 || along >= length) return isWithin(along <= 0 ? from : to, unit, radius);
  const nearest = {
    x: from.x + Math.trunc(((to.x - from.x) * along) / length),
    z: from.z + Math.trunc(((to.z - from.z) * along) / length),
  };
  return isWithin(nearest, unit, radius);
}

export function nearestTileOf(unit: Unit, to: Tile): Tile {
  return nearestOfBody(unit.tile, unit.kit.size, to);
}

/** Moves a spot up to `stride` toward another, rounding alike in both directions. Returns the stride left over. */
export function moveToward(spot: Spot, to: Spot, stride: number): number {
  const dx = to.x - spot.x;
  const dz = to.z - spot.z;
  const isStraight = dx === 0 || dz === 0;
  const length = isStraight ? Math.abs(dx + dz) : Math.ceil(Math.sqrt(dx * dx + dz * dz));
  if (length <= stride) {
    spot.x = to.x;
    spot.z = to.z;
    return stride - length;
  }
  spot.x += (isStraight ? Math.sign(dx) * stride : (dx * stride) / length) | 0;
  spot.z += (isStraight ? Math.sign(dz) * stride : (dz * stride) / length) | 0;
  return 0;
}

export function isAt(spot: Spot, other: Spot): boolean {
  return spot.x === other.x && spot.z === other.z;
}
