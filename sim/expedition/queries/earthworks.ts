import type { Ruleset } from '../../../content/ruleset.ts';
import type { SquareType } from '../../../content/schema/terms.ts';
import { routeFrom } from '../../board/flowField.ts';
import { isReserved, type Layout } from '../../board/layout.ts';
import { squareAt, SYMBOLS, tilesOf, withSquare } from '../../board/plateau.ts';
import type { Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import { pieceOnTile } from '../pieces/holdings.ts';
import { routesOf, type Route } from './routes.ts';

type Board = Pick<SeatView, 'layout' | 'pieces'>;
type Objection = 'fixedGround' | 'occupied' | 'sameSquare' | 'sealsRoute';

export function reshaped(layout: Layout, tile: Tile, square: SquareType): Layout {
  return { ...layout, plateau: withSquare(layout.plateau, tile, square) };
}

/** Every gate must keep a way on foot, open this round or not, and so must an objective. */
export function objectionToReshaping(
  { layout, pieces }: Board,
  tile: Tile,
  square: SquareType,
): Objection | null {
  const present = squareAt(layout.plateau, tile.x, tile.z);
  const zone = at(layout.zones, 0);
  const isFixed = present === null || present === 'air' || isReserved(layout, tile);
  if (isFixed || tile.x < zone.from || tile.x > zone.to) return 'fixedGround';
  if (pieceOnTile(pieces, tile)) return 'occupied';
  if (layout.plateau.rows[tile.z]?.[tile.x] === SYMBOLS[square]) return 'sameSquare';
  const { plateau } = reshaped(layout, tile, square);
  const starts = layout.objective ? [...layout.gates, layout.objective] : layout.gates;
  return starts.every((start) => routeFrom(plateau, start, at(layout.beacons, 0), 'walker'))
    ? null
    : 'sealsRoute';
}

export function reshapeTiles(board: Board, square: SquareType): Tile[] {
  return tilesOf(board.layout.plateau).filter((tile) => !objectionToReshaping(board, tile, square));
}

/** For aiming: why a tile cannot be reshaped, if so, and the routes as they would then be. */
export function previewEarthworks(
  ruleset: Ruleset,
  seat: Board & Pick<SeatView, 'wave'>,
  tile: Tile,
  square: SquareType,
): { objection: Objection | null; routes: Route[] } {
  const objection = objectionToReshaping(seat, tile, square);
  return {
    objection,
    routes: routesOf(ruleset, objection ? seat : { ...seat, layout: reshaped(seat.layout, tile, square) }),
  };
}
