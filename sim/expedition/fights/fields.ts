/** A seat's own board, and the two ways in which boards are joined. */
import type { GameMap } from '../../../content/schema/rust.ts';
import type { Layout, Zone } from '../../board/layout.ts';
import { createPlateau } from '../../board/plateau.ts';
import { mirrorFacing, type Facing, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { BattleView, SeatView } from '../../api/expeditionView.ts';

export type Field = BattleView['fields'][number];

/** Open ground between the two halves of a boss field. */
const STRIP = '...';

export function homeLayoutOf(map: Omit<GameMap, 'biome'>, seat: number): Layout {
  const plateau = createPlateau(map.id, map.rows);
  return {
    plateau,
    zones: [{ seat, from: 1, to: plateau.width - 2, mirrored: false }],
    beacons: [{ x: 0, z: map.beacon }],
    gates: map.gates.map((z) => ({ x: plateau.width - 1, z })),
  };
}

export function homeFieldOf({ seat, layout }: SeatView): Field {
  return { layout, seats: [seat] };
}

/** One board behind another, with the rear one's beacon and the front one's gates. */
export function joinedFieldOf(rear: SeatView, front: SeatView): Field {
  const { id, rows, width } = rear.layout.plateau;
  const frontZone = at(front.layout.zones, 0);
  return {
    seats: [rear.seat, front.seat],
    layout: {
      plateau: createPlateau(
        id,
        rows.map((row, z) => row + at(front.layout.plateau.rows, z)),
      ),
      zones: [...rear.layout.zones, { ...frontZone, from: frontZone.from + width, to: frontZone.to + width }],
      beacons: rear.layout.beacons,
      gates: front.layout.gates.map(({ x, z }) => ({ x: x + width, z })),
    },
  };
}

/** The open seats, two to a field. */
export function pairFieldsOf(seats: SeatView[]): Field[] {
  const open = seats.filter((seat) => !seat.closed);
  return open.flatMap((left, index) => (index % 2 === 0 ? [pairFieldOf(left, open[index + 1])] : []));
}

/** With nobody on the right, that half has no zone, no beacon and no gates. */
function pairFieldOf(left: SeatView, right?: SeatView): Field {
  const { id, rows } = left.layout.plateau;
  const rightRows = (right ?? left).layout.plateau.rows;
  const plateau = createPlateau(
    id,
    rows.map((row, z) => row + STRIP + at(rightRows, z).split('').toReversed().join('')),
  );
  if (!right) return { seats: [left.seat], layout: { ...left.layout, plateau } };

  const last = plateau.width - 1;
  const mirror = ({ x, z }: Tile) => ({ x: last - x, z });
  const { from, to } = at(right.layout.zones, 0);
  return {
    seats: [left.seat, right.seat],
    layout: {
      plateau,
      zones: [...left.layout.zones, { seat: right.seat, from: last - to, to: last - from, mirrored: true }],
      beacons: [...left.layout.beacons, ...right.layout.beacons.map(mirror)],
      gates: [...left.layout.gates, ...right.layout.gates.map(mirror)],
    },
  };
}

/** Where a post on a seat's own board lies on a field. */
export function postOnField(zone: Zone, tile: Tile, facing: Facing): { tile: Tile; facing: Facing } {
  const column = tile.x - 1;
  return zone.mirrored
    ? { tile: { x: zone.to - column, z: tile.z }, facing: mirrorFacing(facing) }
    : { tile: { x: zone.from + column, z: tile.z }, facing };
}
