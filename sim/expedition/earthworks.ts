import { withSquare } from '../board/plateau.ts';
import type { Tile } from '../board/tile.ts';
import type { Refusal } from '../protocol/refusal.ts';
import { homeLayoutOf } from './fights/fields.ts';
import { objectionToReshaping } from './queries/earthworks.ts';
import type { Seat } from './state.ts';

/** Places the seat's next earthwork. */
export function reshape(seat: Seat, tile: Tile): Refusal | null {
  const [square, ...rest] = seat.earthworks;
  if (!square) return { code: 'noEarthworks' };
  const objection = objectionToReshaping({ layout: homeLayoutOf(seat), pieces: seat.pieces }, tile, square);
  if (objection) return { code: objection };
  seat.plateau = withSquare(seat.plateau, tile, square);
  seat.earthworks = rest;
  return null;
}
