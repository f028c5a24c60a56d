import { squareAt, type Plateau } from './plateau.ts';
import type { Tile } from './tile.ts';

/** Centre to centre. The end tiles never block, and neither does touching a corner. The same from both ends. */
export function hasSight(plateau: Plateau, from: Tile, to: Tile): boolean {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const steps = Math.abs(dx) + Math.abs(dz);
  for (let v = Math.min(0, dz); v <= Math.max(0, dz); v++) {
    for (let u = Math.min(0, dx); u <= Math.max(0, dx); u++) {
      const isEnd = (u === 0 && v === 0) || (u === dx && v === dz);
      if (isEnd || 2 * Math.abs(dx * v - dz * u) >= steps) continue;
      if (squareAt(plateau, from.x + u, from.z + v) === 'obstacle') return false;
    }
  }
  return true;
}
