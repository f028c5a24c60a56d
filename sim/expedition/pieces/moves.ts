/** Moving pieces between the bench and the board. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Facing, Tile } from '../../board/tile.ts';
import type { Refusal } from '../../validation/refusal.ts';
import type { Piece, Place } from '../../api/expeditionView.ts';
import { objectionToMove, swapped } from '../queries/deployment.ts';
import type { Seat } from '../state.ts';
import { findPiece, freeBenchSlot } from './holdings.ts';

export function deploy(
  ruleset: Ruleset,
  seat: Seat,
  pieceId: number,
  tile: Tile,
  facing: Facing,
): Refusal | null {
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  return move(ruleset, seat, piece, { on: 'board', tile: { x: tile.x, z: tile.z }, facing });
}

export function bench(ruleset: Ruleset, seat: Seat, pieceId: number, wanted?: number): Refusal | null {
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  const slot =
    wanted ?? (piece.place.on === 'bench' ? piece.place.slot : freeBenchSlot(ruleset, seat.pieces));
  if (slot === undefined) return { code: 'benchFull' };
  if (slot >= ruleset.expedition.room.bench) return { code: 'offBoard' };
  return move(ruleset, seat, piece, { on: 'bench', slot });
}

function move(ruleset: Ruleset, seat: Seat, piece: Piece, to: Place): Refusal | null {
  const refusal = objectionToMove(ruleset, seat, piece, to);
  if (!refusal) seat.pieces = swapped(ruleset, seat.pieces, piece, to);
  return refusal;
}
