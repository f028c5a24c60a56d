export const TICKS_PER_SECOND = 30;

/** Positions are whole 1024ths of a tile. The centre of tile (x, z) is at (x · TILE, z · TILE). */
export const TILE = 1024;
export const TILE_BITS = 10;

/** The end tick of something that lasts the whole battle. */
export const FOREVER = 1_000_000_000;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function toDistance(tiles: number): number {
  return Math.round(tiles * TILE);
}

const LARGEST_INT32 = 0x7fff_ffff;

/** Rounds toward zero, so that it is the same in both directions. It never wraps round. */
export function percentOf(value: number, percent: number): number {
  return clamp((value * percent) / 100, -LARGEST_INT32, LARGEST_INT32) | 0;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
