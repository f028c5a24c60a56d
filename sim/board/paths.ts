import { at } from '../lookup.ts';
import { indexOf, isInside, tileAt, type Plateau } from './plateau.ts';
import { directionsFor, sameTile, stepsBetween, type Side, type Tile } from './tile.ts';

export type IsOpen = (tile: Tile) => boolean;

export const UNREACHED = -1;

/** A shortest way by A*, without its start. Null if there is none. Ties are broken in the side's own frame. */
export function findPath(plateau: Plateau, from: Tile, to: Tile, side: Side, isOpen: IsOpen): Tile[] | null {
  const steps = new Int16Array(plateau.width * plateau.depth).fill(UNREACHED);
  const cameFrom = new Int16Array(steps.length);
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

function traceBack(plateau: Plateau, cameFrom: Int16Array, from: Tile, to: Tile): Tile[] {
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
  const seen = new Set([indexOf(plateau, from)]);
  const reached: Reached[] = [{ x: from.x, z: from.z, steps: 0 }];
  for (const tile of reached) {
    if (tile.steps >= limit) break;
    for (const { x, z } of directionsFor(side)) {
      const next = { x: tile.x + x, z: tile.z + z };
      if (!isInside(plateau, next.x, next.z) || seen.has(indexOf(plateau, next))) continue;
      seen.add(indexOf(plateau, next));
      if (isOpen(next)) reached.push({ x: next.x, z: next.z, steps: tile.steps + 1 });
    }
  }
  return reached;
}
