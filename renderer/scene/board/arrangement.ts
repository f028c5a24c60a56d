/** Where the bench, the overflow row and the pen lie, and how a seat's own board maps onto a shared field. */
import type { Layout } from '../../../sim/board/layout.ts';
import { mirrorFacing, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Platform } from '../world/platforms.ts';
import { edgeOfGate } from '../world/gates.ts';

/** One column of the pen holds a pack behind each gate. */
const FEW_PACKS = 3;

/** A seat's own board as part of a field. `west` is the field column of the board's westernmost one. */
export interface SeatArea {
  west: number;
  width: number;
  mirrored: boolean;
}

/** Null if the seat has no board on that field. */
export function seatAreaOf(field: Layout, home: Layout, seat: number): SeatArea | null {
  const zone = field.zones.find((candidate) => candidate.seat === seat);
  return zone ? { west: zone.from - 1, width: home.plateau.width, mirrored: zone.mirrored } : null;
}

export function toField({ west, width, mirrored }: SeatArea, { x, z }: Tile): Tile {
  return { x: west + (mirrored ? width - 1 - x : x), z };
}

export function toHome({ west, width, mirrored }: SeatArea, { x, z }: Tile): Tile {
  return { x: mirrored ? west + width - 1 - x : x - west, z };
}

/** Mirroring is its own inverse, so this serves both ways. */
export function turned({ mirrored }: SeatArea, facing: Facing): Facing {
  return mirrored ? mirrorFacing(facing) : facing;
}

export function benchOf(field: Layout, seatArea: SeatArea): Platform {
  const width = shownRuleset().expedition.room.bench;
  const x = seatArea.west + Math.ceil((seatArea.width - width) / 2);
  return { kind: 'bench', x, z: field.plateau.depth + 1, width, depth: 1 };
}

export function overflowOf(bench: Platform, slots: number): Platform {
  const [width, depth] = [Math.min(slots, bench.width), Math.ceil(slots / bench.width)];
  return { kind: 'overflow', x: bench.x, z: bench.z + 1, width, depth };
}

/** Behind the gates where no other board lies that way, else north of the board. It is no deeper than its groups need. */
export function penOf({ plateau, zones }: Layout, seatArea: SeatArea, groups: number): Platform {
  if (!seatArea.mirrored && zones.every(({ from }) => from < seatArea.west + seatArea.width)) {
    const width = Math.max(groups > FEW_PACKS ? 2 : 1, Math.ceil(groups / plateau.depth));
    return { kind: 'pen', x: plateau.width + 1, z: 0, width, depth: plateau.depth };
  }
  const depth = Math.max(1, Math.ceil(groups / seatArea.width));
  return { kind: 'pen', x: seatArea.west, z: -1 - depth, width: seatArea.width, depth };
}

/**
 * A gate on the north or south edge has a pen of its own, in the row just outside that edge, where it takes no room from
 * the board. Null for any other gate, and where there is no room between the gates and the `other` pens.
 */
export function sidePenOf(layout: Layout, gate: Tile, groups: number, others: Platform[]): Platform | null {
  const edge = edgeOfGate(layout, gate);
  if (edge !== 'north' && edge !== 'south') return null;
  const { width, depth } = layout.plateau;
  const z = edge === 'north' ? -1 : depth;
  const isFree = (tile: Tile) =>
    tile.x >= 0 &&
    tile.x < width &&
    layout.gates.every((other) => other.x !== tile.x || other.z !== gate.z) &&
    others.every((pen) => slotAt(pen, tile) === null);
  const pens = [gate.x + 1, gate.x - groups].map((x): Platform => ({
    kind: 'sidePen',
    x,
    z,
    width: groups,
    depth: 1,
  }));
  return pens.find((pen) => platformTiles(pen).every(isFree)) ?? null;
}

export function slotTile({ x, z, width }: Platform, slot: number): Tile {
  return { x: x + (slot % width), z: z + Math.floor(slot / width) };
}

export function slotAt({ x, z, width, depth }: Platform, tile: Tile): number | null {
  const [column, row] = [tile.x - x, tile.z - z];
  return column >= 0 && column < width && row >= 0 && row < depth ? row * width + column : null;
}

export function platformTiles(platform: Platform): Tile[] {
  return Array.from({ length: platform.width * platform.depth }, (_, slot) => slotTile(platform, slot));
}
