/** Players point at tiles, not at models. Every gesture asks this one function what is meant. */
import { Box3, Vector3, type Ray, type Vector3Like } from 'three';
import { isInside, tilesOf, type Plateau } from '../../../sim/board/plateau.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { isWithinOutline } from '../../../sim/world/outline.ts';
import type { Subject } from '../../store/interaction.ts';
import { atHeight } from '../camera/projection.ts';
import { slotAt } from '../board/arrangement.ts';
import { TOP_HEIGHTS, topAt } from '../world/heights.ts';
import type { Platform } from '../world/platforms.ts';

/** A unit or an item, as it is drawn. */
export interface PickTarget {
  subject: Subject;
  /** The tile that it holds. A live enemy in battle holds none: it is found by nearness. */
  tile: Tile | null;
  feet: Vector3Like;
  body: Vector3;
  flies: boolean;
  /** Tiles across. */
  size: number;
}

interface Pickable {
  plateau: Plateau;
  platforms: Platform[];
  targets: PickTarget[];
  /** An obstacle then counts as no higher than a perch, or it would hide the middle of the tile behind it. */
  isPlacing?: boolean;
}

export interface Picked {
  tile: Tile | null;
  subject: Subject | null;
}

export const NOTHING: Picked = { tile: null, subject: null };

export const ENEMY_REACH = 0.6;
/** Distances that differ by less are level. */
const LEVEL = 0.001;

export function pick(ray: Ray, { plateau, platforms, targets, isPlacing }: Pickable): Picked {
  if (ray.direction.y >= 0) return NOTHING;
  const { spot, tile } = surfaceUnder(ray, plateau, isPlacing ? TOP_HEIGHTS.perch : Infinity);
  const candidates = targets
    .map((target) => ({ target, distance: distanceTo(target, ray, spot) }))
    .filter(({ target, distance }) =>
      target.tile ? sameTile(target.tile, tile) : distance <= ENEMY_REACH + (target.size - 1) / 2,
    );
  const closest = Math.min(...candidates.map(({ distance }) => distance));
  const [best] = candidates
    .filter(({ distance }) => distance < closest + LEVEL)
    .map(({ target }) => target)
    .toSorted(
      (a, b) =>
        Number(!a.tile) - Number(!b.tile) || a.body.distanceTo(ray.origin) - b.body.distanceTo(ray.origin),
    );
  // Open air is a tile only while a flyer is there to be aimed at.
  const isTile =
    (best ? isInside : isWithinOutline)(plateau, tile.x, tile.z) ||
    platforms.some((row) => slotAt(row, tile) !== null);
  return { tile: isTile ? tile : null, subject: best?.subject ?? null };
}

/** The first thing that the ray meets: a raised tile, or else the level ground. */
function surfaceUnder(ray: Ray, plateau: Plateau, highest: number): { spot: Vector3; tile: Tile } {
  let spot = atHeight(ray, 0);
  // Adding 0 turns a rounded -0 into 0.
  let tile = { x: Math.round(spot.x) + 0, z: Math.round(spot.z) + 0 };
  for (const { x, z } of tilesOf(plateau)) {
    const top = Math.min(highest, topAt(plateau, x, z));
    if (top === 0) continue;
    const block = new Box3(new Vector3(x - 0.5, 0, z - 0.5), new Vector3(x + 0.5, top, z + 0.5));
    const met = ray.intersectBox(block, new Vector3());
    if (met && met.y > spot.y) [spot, tile] = [met, { x, z }];
  }
  return { spot, tile };
}

function distanceTo({ feet, body, flies, tile }: PickTarget, ray: Ray, spot: Vector3): number {
  const toFeet = flies && !tile ? Infinity : Math.hypot(feet.x - spot.x, feet.z - spot.z);
  return Math.min(toFeet, ray.distanceToPoint(body));
}
