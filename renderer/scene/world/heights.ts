import type { SquareType } from '../../../content/schema/terms.ts';
import { squareAt, type Plateau } from '../../../sim/board/plateau.ts';

/** A hole has no top: what crosses it, or marks it, stays level with the ground. */
export const TOP_HEIGHTS: Record<SquareType, number> = { ground: 0, hole: 0, obstacle: 0.7, perch: 0.35 };

export function topAt(plateau: Plateau, x: number, z: number): number {
  return TOP_HEIGHTS[squareAt(plateau, x, z) ?? 'ground'];
}
