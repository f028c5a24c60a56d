import { squareAt, type Plateau, type Square } from '../../../sim/board/plateau.ts';

/** A hole and open air have no top: what crosses them, or marks them, stays level with the ground. */
export const TOP_HEIGHTS: Record<Square, number> = {
  ground: 0,
  hole: 0,
  air: 0,
  obstacle: 0.55,
  perch: 0.35,
};

export function topAt(plateau: Plateau, x: number, z: number): number {
  return TOP_HEIGHTS[squareAt(plateau, x, z) ?? 'ground'];
}
