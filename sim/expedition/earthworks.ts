import type { Tile } from '../board/tile.ts';
import type { Refusal } from '../validation/refusal.ts';
import { isLastAct } from './calendar.ts';
import { objectionToReshaping, reshaped } from './queries/earthworks.ts';
import type { Expedition, Seat } from './state.ts';

/** Places the seat's next earthwork, which comes back to it if another act follows. */
export function reshape(match: Expedition, seat: Seat, tile: Tile): Refusal | null {
  const [square, ...rest] = seat.earthworks;
  if (!square) return { code: 'noEarthworks' };
  const objection = objectionToReshaping(seat, tile, square);
  if (objection) return { code: objection };
  seat.layout = reshaped(seat.layout, tile, square);
  seat.earthworks = rest;
  if (!isLastAct(match.ruleset, match)) seat.builtEarthworks = [...seat.builtEarthworks, square];
  return null;
}
