/** Where an order may go. The rule and the overlay ask the same functions, the overlay from a frame. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Art } from '../../../content/schema/roster.ts';
import { kitOfLook } from '../../blueprint/catalogue.ts';
import { objectionTo, type Layout, type Mover } from '../../board/layout.ts';
import { findPath, reachFrom, type IsOpen } from '../../board/paths.ts';
import type { Plateau } from '../../board/plateau.ts';
import { coveredTiles, type Cover } from '../../board/range.ts';
import { hasSight } from '../../board/sight.ts';
import { sameTile, type Side, type Tile } from '../../board/tile.ts';
import type { Frame } from '../view/frame.ts';
import { moverOf } from '../units/units.ts';

export const MOVE_ORDER_POINTS = 1;

export interface Walker {
  mover: Mover;
  side: Side;
  tile: Tile;
  move: number;
  isOccupied: (tile: Tile) => boolean;
}

function openTo(layout: Layout, { mover, isOccupied }: Walker): IsOpen {
  return (tile) => objectionTo(layout, mover, tile, 'walk', isOccupied) === null;
}

/** Every other tile within the walker's move points, by a walkable and unoccupied way. */
export function reachableTiles(layout: Layout, walker: Walker): Tile[] {
  if (walker.mover.locomotion === 'fixed') return [];
  const reached = reachFrom(layout.plateau, walker.tile, walker.move, walker.side, openTo(layout, walker));
  return reached.slice(1).map(({ x, z }) => ({ x, z }));
}

function walkerIn(ruleset: Ruleset, frame: Frame, unitId: number): Walker | null {
  const unit = frame.units.find(({ id }) => id === unitId);
  if (!unit || unit.wreck) return null;
  return {
    mover: moverOf(kitOfLook(ruleset, unit.look), unit.seat),
    side: unit.side,
    tile: { x: unit.tileX, z: unit.tileZ },
    move: unit.move,
    isOccupied: ({ x, z }) =>
      frame.units.some((other) => other.holdsTile && other.tileX === x && other.tileZ === z),
  };
}

export function moveOptions(ruleset: Ruleset, layout: Layout, frame: Frame, unitId: number): Tile[] {
  const walker = walkerIn(ruleset, frame, unitId);
  return walker ? reachableTiles(layout, walker) : [];
}

export function movePath(
  ruleset: Ruleset,
  layout: Layout,
  frame: Frame,
  unitId: number,
  to: Tile,
): Tile[] | null {
  const walker = walkerIn(ruleset, frame, unitId);
  if (!walker || !reachableTiles(layout, walker).some((tile) => sameTile(tile, to))) return null;
  return findPath(layout.plateau, walker.tile, to, walker.side, openTo(layout, walker));
}

/** The tiles in an art's range, and whether it can be cast at each. */
export function artOptions(plateau: Plateau, art: Art, from: Tile): { tile: Tile; inSight: boolean }[] {
  const range: Cover = { shape: 'ring', min: art.min, max: art.max, lobbed: true };
  return coveredTiles(plateau, range, from, 'east').map((tile) => ({
    tile,
    inSight: !art.needsSight || hasSight(plateau, from, tile),
  }));
}
