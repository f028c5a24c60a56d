import type { Tile } from '../board/tile.ts';
import type { Refusal } from '../validation/refusal.ts';
import { objectionToReshaping, reshaped } from './queries/earthworks.ts';
import type { Seat } from './state.ts';

/** Places the seat's next earthwork. */
export function reshape(seat: Seat, tile: Tile): Refusal | null {
  const [square, ...rest] = seat.earthworks;
  if (!square) return { code: 'noEarthworks' };
  const objection = objectionToReshaping(seat, tile, square);
  if (objection) return { code: objection };
  seat.layout = reshaped(seat.layout, tile, square);
  seat.earthworks = rest;
  seat.builtEarthworks = [...seat.builtEarthworks, square];
  return null;
}
