/** Moving pieces between the bench and the board. */
import { content } from '../../../content/index.ts';
import type { Facing, Tile } from '../../board/tile.ts';
import type { Refusal } from '../../protocol/refusal.ts';
import type { Piece, Place } from '../../protocol/view.ts';
import { objectionToMove, swapped } from '../queries/deployment.ts';
import type { Seat } from '../state.ts';
import { findPiece, freeBenchSlot } from './holdings.ts';

export function deploy(seat: Seat, pieceId: number, tile: Tile, facing: Facing): Refusal | null {
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  return move(seat, piece, { on: 'board', tile: { x: tile.x, z: tile.z }, facing });
}

export function bench(seat: Seat, pieceId: number, wanted?: number): Refusal | null {
  const piece = findPiece(seat.pieces, pieceId);
  if (!piece) return { code: 'noSuchPiece' };
  const slot = wanted ?? (piece.place.on === 'bench' ? piece.place.slot : freeBenchSlot(seat.pieces));
  if (slot === undefined) return { code: 'benchFull' };
  if (slot >= content.expedition.room.bench) return { code: 'offBoard' };
  return move(seat, piece, { on: 'bench', slot });
}

function move(seat: Seat, piece: Piece, to: Place): Refusal | null {
  const refusal = objectionToMove(seat, piece, to);
  if (!refusal) seat.pieces = swapped(seat.pieces, piece, to);
  return refusal;
}
