import type { Range } from '../../content/schema/parts.ts';
import { tilesOf, type Plateau } from './plateau.ts';
import { hasSight } from './sight.ts';
import { DIRECTIONS, type Facing, type Tile } from './tile.ts';

/** What a weapon or an art can reach. */
export interface Cover extends Range {
  lobbed: boolean;
}

export function isInShape(range: Range, facing: Facing, dx: number, dz: number): boolean {
  const steps = Math.abs(dx) + Math.abs(dz);
  if (steps < range.min) return false;
  if (range.shape === 'field') return true;
  if (steps > range.max) return false;
  if (range.shape === 'ring') return true;
  const direction = DIRECTIONS[facing];
  const ahead = dx * direction.x + dz * direction.z;
  const aside = steps - Math.abs(ahead);
  if (ahead < 0) return false;
  switch (range.shape) {
    case 'line':
      return aside === 0;
    case 'lane':
      return aside <= 1;
    case 'cone':
      return aside <= ahead;
  }
}

/** Weapons, arts and overlays all ask this, so a tile that is shown as covered can be hit. */
export function covers(plateau: Plateau, cover: Cover, from: Tile, facing: Facing, to: Tile): boolean {
  return (
    isInShape(cover, facing, to.x - from.x, to.z - from.z) && (cover.lobbed || hasSight(plateau, from, to))
  );
}

export function coveredTiles(plateau: Plateau, cover: Cover, from: Tile, facing: Facing): Tile[] {
  return tilesOf(plateau).filter((tile) => covers(plateau, cover, from, facing, tile));
}

/** The tiles whose centres lie within `radius` tiles of a centre: what an art, glyph or strike takes in. */
export function tilesAround(plateau: Plateau, centre: Tile, radius: number): Tile[] {
  return tilesOf(plateau).filter(({ x, z }) => {
    const dx = x - centre.x;
    const dz = z - centre.z;
    return dx * dx + dz * dz <= radius * radius;
  });
}
