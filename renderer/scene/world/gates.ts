import type { Layout } from '../../../sim/board/layout.ts';
import type { Facing, Tile } from '../../../sim/board/tile.ts';

/** The edge of its board that a gate stands on. One at the end of a board has its back to the nearest beacon. */
export function edgeOfGate({ plateau, zones, beacons }: Layout, gate: Tile): Facing {
  if (zones.some(({ from, to }) => gate.x >= from && gate.x <= to))
    return gate.z * 2 < plateau.depth ? 'north' : 'south';
  const [nearest] = beacons.toSorted((a, b) => Math.abs(a.x - gate.x) - Math.abs(b.x - gate.x));
  return nearest && nearest.x > gate.x ? 'west' : 'east';
}
