/** A seat's own board, and the two ways in which boards are joined. */
import type { GameMap } from '../../../content/schema/maps.ts';
import { eastGatesOf, type Layout, type Zone } from '../../board/layout.ts';
import { createPlateau, SYMBOLS, tilesOf } from '../../board/plateau.ts';
import { mirrorFacing, type Facing, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { BattleView, SeatView } from '../../api/expeditionView.ts';
import type { Ruleset } from '../../../content/ruleset.ts';

export type Field = BattleView['fields'][number];

type Tuned = Pick<Ruleset, 'expedition'>;

type Board = Pick<SeatView, 'seat' | 'layout'>;

/** The columns between two boards. */
const CAUSEWAY = { joined: 2, paired: 3 };

export function homeLayoutOf(map: Omit<GameMap, 'biome'>, seat: number): Layout {
  const plateau = createPlateau(map.id, map.rows);
  return {
    plateau,
    zones: [{ seat, from: 1, to: plateau.width - 2, mirrored: false }],
    beacons: [{ x: 0, z: map.beacon }],
    gates: map.gates,
  };
}

export function homeFieldOf({ seat, layout }: Board): Field {
  return { layout, seats: [seat] };
}

/** The field on which a seat gives its orders, or -1. */
export function fieldOrderedBy(fields: readonly Field[], seat: number | null): number {
  return fields.findIndex(({ seats, casters = [] }) => [...seats, ...casters].some((each) => each === seat));
}

/** One row of the causeway that runs past all of these tiles. */
function causewayRow(columns: number, z: number, ends: Tile[]): string {
  const isSpanned = ends.some((end) => end.z <= z) && ends.some((end) => end.z >= z);
  return (isSpanned ? SYMBOLS.ground : SYMBOLS.air).repeat(columns);
}

/** One board behind another, with the rear one's beacon and the front one's east gates. */
export function joinedFieldOf(ruleset: Tuned, rear: Board, front: Board): Field {
  const { id, rows, width } = rear.layout.plateau;
  const columns = ruleset.expedition.causeways ? CAUSEWAY.joined : 0;
  const ends = [...eastGatesOf(rear.layout), ...front.layout.beacons];
  const shift = width + columns;
  const frontZone = at(front.layout.zones, 0);
  return {
    seats: [rear.seat, front.seat],
    layout: {
      plateau: createPlateau(
        id,
        rows.map((row, z) => row + causewayRow(columns, z, ends) + at(front.layout.plateau.rows, z)),
      ),
      zones: [...rear.layout.zones, { ...frontZone, from: frontZone.from + shift, to: frontZone.to + shift }],
      beacons: rear.layout.beacons,
      gates: eastGatesOf(front.layout).map(({ x, z }) => ({ x: x + shift, z })),
    },
  };
}

/** The open seats, two to a field. */
export function pairFieldsOf(ruleset: Tuned, seats: (Board & Pick<SeatView, 'closed'>)[]): Field[] {
  const open = seats.filter((seat) => !seat.closed);
  return open.flatMap((left, index) =>
    index % 2 === 0 ? [pairFieldOf(ruleset, left, open[index + 1])] : [],
  );
}

/** Whether both halves of the seat's boss field are taken. */
export function hasPartner(seats: readonly Pick<SeatView, 'seat' | 'closed'>[], seat: number): boolean {
  const open = seats.filter(({ closed }) => !closed);
  const place = open.findIndex((each) => each.seat === seat);
  return place >= 0 && (place % 2 === 1 || place + 1 < open.length);
}

/** With nobody on the right, that half has no zone, no beacon and no gates. */
function pairFieldOf(ruleset: Tuned, left: Board, right?: Board): Field {
  const { id, rows } = left.layout.plateau;
  const rightRows = (right ?? left).layout.plateau.rows;
  const gates = eastGatesOf(left.layout);
  const ends = ruleset.expedition.causeways ? gates : tilesOf(left.layout.plateau);
  const plateau = createPlateau(
    id,
    rows.map(
      (row, z) =>
        row + causewayRow(CAUSEWAY.paired, z, ends) + at(rightRows, z).split('').toReversed().join(''),
    ),
  );
  if (!right) return { seats: [left.seat], layout: { ...left.layout, plateau, gates } };

  const last = plateau.width - 1;
  const mirror = ({ x, z }: Tile) => ({ x: last - x, z });
  const { from, to } = at(right.layout.zones, 0);
  return {
    seats: [left.seat, right.seat],
    layout: {
      plateau,
      zones: [...left.layout.zones, { seat: right.seat, from: last - to, to: last - from, mirrored: true }],
      beacons: [...left.layout.beacons, ...right.layout.beacons.map(mirror)],
      gates: [...gates, ...eastGatesOf(right.layout).map(mirror)],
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
