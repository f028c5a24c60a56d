import type { Piece, SeatView } from '../../sim/api/expeditionView.ts';

const isFielded = (piece: Piece) => piece.place.on === 'board';

/** A seat's pieces, counted by where they stand. */
export function armyOf({ pieces, boardLimit }: SeatView) {
  const machines = pieces.filter(({ kind }) => kind === 'unit');
  const fielded = machines.filter(isFielded).length;
  const benched = machines.length - fielded;
  return {
    fielded,
    benched,
    /** Benched machines for which the board has room. */
    idle: Math.max(0, Math.min(benched, boardLimit - fielded)),
    looseItems: pieces.filter(({ kind }) => kind === 'item').length,
    looseSummons: pieces.filter((piece) => piece.kind === 'summon' && !isFielded(piece)).length,
  };
}
