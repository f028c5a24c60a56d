import type { Locomotion } from '../../content/schema/parts.ts';
import { canCross, squareAt, type Plateau } from './plateau.ts';
import { sameTile, type Tile } from './tile.ts';

/** The columns, `from` and `to` included, on which one seat deploys. */
export interface Zone {
  seat: number;
  from: number;
  to: number;
  /** The seat's own board is flipped east to west here. */
  mirrored: boolean;
}

/** Everything about a field that does not change during a fight. */
export interface Layout {
  plateau: Plateau;
  zones: Zone[];
  /** A Skirmish has no beacons and no gates. */
  beacons: Tile[];
  gates: Tile[];
  /** Where this round's nest or outpost stands. */
  objective?: Tile | undefined;
}

export interface Mover {
  seat: number;
  locomotion: Locomotion;
  /** Only ranged machines may stand on a perch. */
  ranged: boolean;
}

/** `deploy` stays on the mover's own board, `land` on any seat's board, and `walk` goes wherever it can cross. */
export type Arrival = 'deploy' | 'land' | 'walk';

export type TileObjection = 'offBoard' | 'impassable' | 'perchNeedsRange' | 'occupied';

/** The one rule on who may be where. Null means that the tile is legal. */
export function objectionTo(
  layout: Layout,
  mover: Mover,
  tile: Tile,
  arrival: Arrival,
  isOccupied: (tile: Tile) => boolean,
): TileObjection | null {
  const square = squareAt(layout.plateau, tile.x, tile.z);
  if (square === null || !isWithinBounds(layout, mover, tile, arrival)) return 'offBoard';
  if (arrival !== 'walk' && square === 'air') return 'offBoard';
  if (arrival !== 'walk' && isReserved(layout, tile)) return 'occupied';
  if (square === 'perch' && arrival !== 'walk') {
    if (!mover.ranged) return 'perchNeedsRange';
  } else if (square === 'obstacle' && arrival !== 'walk') {
    return 'impassable';
  } else if (!canCross(layout.plateau, tile.x, tile.z, mover.locomotion)) {
    return 'impassable';
  }
  return isOccupied(tile) ? 'occupied' : null;
}

/** A gate or an objective stands there. */
export function isReserved({ gates, objective }: Layout, tile: Tile): boolean {
  return gates.some((gate) => sameTile(gate, tile)) || (objective !== undefined && sameTile(objective, tile));
}

export function withoutObjective({ plateau, zones, beacons, gates }: Layout): Layout {
  return { plateau, zones, beacons, gates };
}

/** They come first among a board's gates, and are the ones that a shared field uses. */
export function eastGatesOf({ plateau, gates }: Pick<Layout, 'plateau' | 'gates'>): Tile[] {
  return gates.filter(({ x }) => x === plateau.width - 1);
}

function isWithinBounds(layout: Layout, mover: Mover, tile: Tile, arrival: Arrival): boolean {
  const isOpenField = layout.beacons.length === 0;
  if (arrival === 'walk' || (arrival === 'land' && isOpenField)) return true;
  return layout.zones.some(
    (zone) => tile.x >= zone.from && tile.x <= zone.to && (arrival === 'land' || zone.seat === mover.seat),
  );
}
