import { clamp } from '../measures.ts';

export interface Tile {
  x: number;
  z: number;
}

export const FACINGS = ['east', 'south', 'west', 'north'] as const;
export type Facing = (typeof FACINGS)[number];

export const DIRECTIONS: Record<Facing, Tile> = {
  east: { x: 1, z: 0 },
  south: { x: 0, z: 1 },
  west: { x: -1, z: 0 },
  north: { x: 0, z: -1 },
};

/** The first team (blue) and the second (red). The second side's frame is the first's, mirrored east to west. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

const FACING_ORDERS = [
  ['east', 'north', 'south', 'west'],
  ['west', 'north', 'south', 'east'],
] as const;

/** The order in which a side tries the four ways: forward first. Every tie in a path is broken by it. */
export function facingsFor(side: Side): readonly Facing[] {
  return FACING_ORDERS[side];
}

const DIRECTION_ORDERS = [
  FACING_ORDERS[0].map((facing) => DIRECTIONS[facing]),
  FACING_ORDERS[1].map((facing) => DIRECTIONS[facing]),
] as const;

/** The same four ways, as offsets. */
export function directionsFor(side: Side): readonly Tile[] {
  return DIRECTION_ORDERS[side];
}

export function neighbour(tile: Tile, facing: Facing): Tile {
  return { x: tile.x + DIRECTIONS[facing].x, z: tile.z + DIRECTIONS[facing].z };
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.x === b.x && a.z === b.z;
}

export function stepsBetween(a: Tile, b: Tile): number {
  return Math.abs(a.x - b.x) + Math.abs(a.z - b.z);
}

/** The tile of a body, one or three tiles wide, that is nearest to another tile. Range is measured from it and to it. */
export function nearestOfBody(centre: Tile, size: 1 | 3, to: Tile): Tile {
  if (size === 1) return centre;
  return { x: clamp(to.x, centre.x - 1, centre.x + 1), z: clamp(to.z, centre.z - 1, centre.z + 1) };
}

export function mirrorFacing(facing: Facing): Facing {
  if (facing === 'east') return 'west';
  return facing === 'west' ? 'east' : facing;
}

/** The facing that looks most directly along (dx, dz). A diagonal goes to east or west. */
export function facingAlong(dx: number, dz: number, otherwise: Facing): Facing {
  if (Math.abs(dz) > Math.abs(dx)) return dz > 0 ? 'south' : 'north';
  if (dx === 0) return otherwise;
  return dx > 0 ? 'east' : 'west';
}
