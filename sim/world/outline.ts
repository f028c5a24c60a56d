/** A plateau's outline: its squares without the open air round them. A hole is within it. */
import { squareAt, tilesOf, type Plateau } from '../board/plateau.ts';
import type { Tile } from '../board/tile.ts';

export function isWithinOutline(plateau: Plateau, x: number, z: number): boolean {
  return (squareAt(plateau, x, z) ?? 'air') !== 'air';
}

export function tilesWithinOutline(plateau: Plateau): Tile[] {
  return tilesOf(plateau).filter(({ x, z }) => isWithinOutline(plateau, x, z));
}

/** How many whole rings of cells round (x, z) are inside a shape: 0 at its rim, and -1 outside. */
export function insetAt(isInside: (x: number, z: number) => boolean, x: number, z: number): number {
  for (let ring = 0; ; ring++) {
    for (let along = -ring; along <= ring; along++) {
      const isWhole = [-ring, ring].every(
        (out) => isInside(x + along, z + out) && isInside(x + out, z + along),
      );
      if (!isWhole) return ring - 1;
    }
  }
}
