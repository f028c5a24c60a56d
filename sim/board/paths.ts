import { at } from '../lookup.ts';
import { indexOf, isInside, tileAt, type Plateau } from './plateau.ts';
import { directionsFor, sameTile, stepsBetween, type Side, type Tile } from './tile.ts';

export type IsOpen = (tile: Tile) => boolean;

export const UNREACHED = -1;

/** For lists as short as a plateau's, an engine makes a plain one several times sooner than a typed one. */
function perTile({ width, depth }: Plateau, value: number): number[] {
  return Array<number>(width * depth).fill(value);
}

/** A shortest way by A*, without its start. Null if there is none. Ties are broken in the side's own frame. */
export function findPath(plateau: Plateau, from: Tile, to: Tile, side: Side, isOpen: IsOpen): Tile[] | null {
  const steps = perTile(plateau, UNREACHED);
  const cameFrom = perTile(plateau, 0);
  steps[indexOf(plateau, from)] = 0;
  const backward = directionsFor(side).toReversed();
  // A step changes the estimated total by 0 or 2, so two stacks stand in for a priority queue.
  let direct = [from];
  let detours: Tile[] = [];
  for (let tile = direct.pop(); tile; tile = direct.pop()) {
    if (sameTile(tile, to)) return traceBack(plateau, cameFrom, from, to);
    const taken = at(steps, indexOf(plateau, tile)) + 1;
    for (const { x, z } of backward) {
      const next = { x: tile.x + x, z: tile.z + z };
      if (!isInside(plateau, next.x, next.z)) continue;
      const known = at(steps, indexOf(plateau, next));
      if ((known !== UNREACHED && known <= taken) || !isOpen(next)) continue;
      steps[indexOf(plateau, next)] = taken;
      cameFrom[indexOf(plateau, next)] = indexOf(plateau, tile);
      (stepsBetween(next, to) < stepsBetween(tile, to) ? direct : detours).push(next);
    }
    if (direct.length === 0) [direct, detours] = [detours, direct];
  }
  return null;
}

function traceBack(plateau: Plateau, cameFrom: number[], from: Tile, to: Tile): Tile[] {
  const path: Tile[] = [];
  for (let tile = to; !sameTile(tile, from); tile = tileAt(plateau, at(cameFrom, indexOf(plateau, tile)))) {
    path.push(tile);
  }
  return path.toReversed();
}

export interface Reached extends Tile {
  steps: number;
}

/** Every tile within `limit` steps by an open way, the start included, nearest first. */
export function reachFrom(
  plateau: Plateau,
  from: Tile,
  limit: number,
  side: Side,
  isOpen: IsOpen,
): Reached[] {
  return flood(plateau, from, side, isOpen, ({ steps }) => steps >= limit).reached;
}

/** The first tile that suits, in the order of `reachFrom`. It looks no farther than it has to. */
export function findNearest(
  plateau: Plateau,
  from: Tile,
  side: Side,
  isOpen: IsOpen,
  suits: IsOpen,
): Tile | null {
  return flood(plateau, from, side, isOpen, suits).last;
}

/** Breadth first, until it is the turn of a tile that `isLast`. */
function flood(
  plateau: Plateau,
  from: Tile,
  side: Side,
  isOpen: IsOpen,
  isLast: (tile: Reached) => boolean,
): { reached: Reached[]; last: Reached | null } {
  const seen = new TileSet(plateau);
  seen.add(from.x, from.z);
  const reached: Reached[] = [{ x: from.x, z: from.z, steps: 0 }];
  const directions = directionsFor(side);
  for (const tile of reached) {
    if (isLast(tile)) return { reached, last: tile };
    for (const direction of directions) {
      const x = tile.x + direction.x;
      const z = tile.z + direction.z;
      if (isInside(plateau, x, z) && seen.add(x, z) && isOpen({ x, z }))
        reached.push({ x, z, steps: tile.steps + 1 });
    }
  }
  return { reached, last: null };
}

/** A bit for each tile, so that a short search on a large plateau has little to set up. */
class TileSet {
  readonly #width: number;
  readonly #words: number[] = [];

  constructor({ width, depth }: Plateau) {
    this.#width = width;
    for (let first = 0; first < width * depth; first += 16) this.#words.push(0);
  }

  /** Returns whether the tile is new to it. */
  add(x: number, z: number): boolean {
    const index = z * this.#width + x;
    const before = this.#words[index >> 4] ?? 0;
    const after = before | (1 << (index & 15));
    this.#words[index >> 4] = after;
    return after !== before;
  }
}
