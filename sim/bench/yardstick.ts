/** A load that never changes, so that a timing can be given as a multiple of it on a machine of any speed. */
import { TILE } from '../measures.ts';
import { below, createStream } from '../random.ts';

interface Point {
  x: number;
  z: number;
  nearest: Point | null;
}

/** Returns one pass, in which 80 plain objects each find their nearest neighbour by |dx| + |dz|, looking at all the others. */
export function createYardstick(): () => void {
  const stream = createStream('yardstick', 'points');
  const points = Array.from({ length: 80 }, (): Point => {
    return { x: below(stream, 11 * TILE), z: below(stream, 7 * TILE), nearest: null };
  });
  return () => findNeighbours(points);
}

function findNeighbours(points: Point[]): void {
  for (const point of points) {
    let least = Infinity;
    for (const other of points) {
      if (other === point) continue;
      const distance = Math.abs(other.x - point.x) + Math.abs(other.z - point.z);
      if (distance >= least) continue;
      least = distance;
      point.nearest = other;
    }
  }
}
