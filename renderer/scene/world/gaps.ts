import { squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import { DIRECTIONS } from '../../../sim/board/tile.ts';

/** A hole, or open air that has holes on every side. That is drawn as a part of them, with no floor. */
export function isPit(plateau: Plateau, x: number, z: number): boolean {
  const firstSquare = (dx: number, dz: number) => {
    for (let far = 0; ; far++) {
      const square = squareAt(plateau, x + dx * far, z + dz * far);
      if (square !== 'air') return square;
    }
  };
  return Object.values(DIRECTIONS).every((side) => firstSquare(side.x, side.z) === 'hole');
}

/** Beyond the cliffs. */
export function isOutside(plateau: Plateau, x: number, z: number): boolean {
  return (squareAt(plateau, x, z) ?? 'air') === 'air' && !isPit(plateau, x, z);
}
