import type { Locomotion } from '../../content/schema/parts.ts';
import type { SquareType } from '../../content/schema/terms.ts';
import type { Tile } from './tile.ts';

/** The squares that the rules see. Its origin and materials come from the world that it is carved from. */
export interface Plateau {
  id: string;
  width: number;
  depth: number;
  /** As in a map file: x runs along a row, z down the rows. */
  rows: string[];
}

/** Open air lies outside a plateau's outline. Only a flyer crosses it, and nothing is placed or built there. */
export type Square = SquareType | 'air';

export const SYMBOLS: Record<Square, string> = {
  ground: '.',
  hole: 'o',
  obstacle: '#',
  perch: '^',
  air: ' ',
};

export function createPlateau(id: string, rows: readonly string[]): Plateau {
  return { id, width: rows[0]?.length ?? 0, depth: rows.length, rows: [...rows] };
}

export function isInside(plateau: Plateau, x: number, z: number): boolean {
  return x >= 0 && z >= 0 && x < plateau.width && z < plateau.depth;
}

/** Off the plateau is null. Any other letter is ground with terrain on it. */
export function squareAt(plateau: Plateau, x: number, z: number): Square | null {
  switch (plateau.rows[z]?.[x]) {
    case SYMBOLS.ground:
      return 'ground';
    case SYMBOLS.hole:
      return 'hole';
    case SYMBOLS.obstacle:
      return 'obstacle';
    case SYMBOLS.perch:
      return 'perch';
    case SYMBOLS.air:
      return 'air';
    case undefined:
      return null;
    default:
      return 'ground';
  }
}

export function withSquare(plateau: Plateau, tile: Tile, type: Square): Plateau {
  const rows = plateau.rows.map((row, z) =>
    z === tile.z ? row.slice(0, tile.x) + SYMBOLS[type] + row.slice(tile.x + 1) : row,
  );
  return { ...plateau, rows };
}

export function tilesOf(plateau: Plateau): Tile[] {
  return Array.from({ length: plateau.width * plateau.depth }, (_, index) => tileAt(plateau, index));
}

export function indexOf(plateau: Plateau, tile: Tile): number {
  return tile.z * plateau.width + tile.x;
}

export function tileAt(plateau: Plateau, index: number): Tile {
  return { x: index % plateau.width, z: Math.floor(index / plateau.width) };
}

export function canCross(plateau: Plateau, x: number, z: number, locomotion: Locomotion): boolean {
  const square = squareAt(plateau, x, z);
  if (locomotion === 'flyer') return square !== null;
  return square === 'ground' || (square === 'hole' && locomotion === 'hover');
}
