import type { Refusal } from '../validation/refusal.ts';
import { findPiece, gainItem, gainUnit, release } from './pieces/holdings.ts';
import { tidy } from './pieces/tidy.ts';
import type { Expedition, Seat } from './state.ts';

/** A unit travels bare: its items stay with the giver. */
export function give(match: Expedition, giver: Seat, pieceId: number, to: number): Refusal | null {
  const piece = findPiece(giver.pieces, pieceId);
  const receiver = match.seats[to];
  if (!piece) return { code: 'noSuchPiece' };
  if (piece.kind === 'summon') return { code: 'wrongKindOfPiece' };
  if (!receiver || receiver.closed || receiver === giver) return { code: 'noSuchTeammate' };
  if (receiver.gifted) return { code: 'alreadyGifted' };

  release(match.ruleset, giver, piece);
  if (piece.kind === 'unit') gainUnit(match.ruleset, receiver, piece.of, piece.level, piece.paid);
  else gainItem(match.ruleset, receiver, piece.of, piece.level, piece.paid);
  receiver.gifted = true;
  giver.deeds.gifts++;
  for (const seat of [giver, receiver]) {
    seat.undo = [];
    tidy(match, seat);
  }
  return null;
}
