/** Where a piece may go. The `deploy` and `bench` commands ask the same questions. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { isRanged } from '../../blueprint/kit.ts';
import { objectionTo, type Layout, type Mover, type TileObjection } from '../../board/layout.ts';
import { tilesOf } from '../../board/plateau.ts';
import type { Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { Refusal } from '../../validation/refusal.ts';
import type { Piece, PieceOf, Place, SeatView } from '../../api/expeditionView.ts';
import { boardLimitOf } from '../effects/perks.ts';
import { fieldedOf, pieceInSlot, pieceOnTile, sparePlace } from '../pieces/holdings.ts';
import { kitOfPiece } from './looks.ts';

type Board = Pick<SeatView, 'layout' | 'pieces' | 'doctrine' | 'cards'>;

function moverOf(ruleset: Ruleset, layout: Layout, piece: PieceOf<'unit' | 'summon'>): Mover {
  const kit = kitOfPiece(ruleset, piece);
  return { seat: at(layout.zones, 0).seat, locomotion: kit.locomotion, ranged: isRanged(kit) };
}

/** What the ground of a seat's own board has against a piece, whoever stands there now. */
export function objectionToStanding(
  ruleset: Ruleset,
  layout: Layout,
  piece: PieceOf<'unit' | 'summon'>,
  tile: Tile,
): TileObjection | null {
  return objectionTo(layout, moverOf(ruleset, layout, piece), tile, 'deploy', () => false);
}

export function standingTiles(ruleset: Ruleset, layout: Layout, piece: PieceOf<'unit' | 'summon'>): Tile[] {
  const mover = moverOf(ruleset, layout, piece);
  return tilesOf(layout.plateau).filter((tile) => !objectionTo(layout, mover, tile, 'deploy', () => false));
}

/** The pieces after one has moved. Whatever was there takes its old place, or a spare one if it is an item. */
export function swapped(ruleset: Ruleset, pieces: readonly Piece[], piece: Piece, to: Place): Piece[] {
  const occupant = to.on === 'board' ? pieceOnTile(pieces, to.tile) : pieceInSlot(pieces, to.slot);
  return pieces.map((each) => {
    if (each.id === piece.id) return { ...each, place: to };
    if (each !== occupant) return each;
    if (piece.place.on !== 'board') return { ...each, place: piece.place };
    if (each.kind === 'item') return { ...each, place: sparePlace(ruleset, pieces) };
    return {
      ...each,
      place: each.place.on === 'board' ? { ...each.place, tile: piece.place.tile } : piece.place,
    };
  });
}

export function objectionToMove(ruleset: Ruleset, board: Board, piece: Piece, to: Place): Refusal | null {
  const pieces = swapped(ruleset, board.pieces, piece, to);
  for (const moved of pieces.filter((each) => !board.pieces.includes(each))) {
    if (moved.place.on === 'overflow' && piece.place.on !== 'overflow') return { code: 'benchFull' };
    if (moved.place.on !== 'board') continue;
    const objection =
      moved.kind === 'item'
        ? 'wrongKindOfPiece'
        : objectionToStanding(ruleset, board.layout, moved, moved.place.tile);
    if (objection) return { code: objection };
  }
  if (fieldedOf(pieces).length <= fieldedOf(board.pieces).length) return null;
  const limit = boardLimitOf(ruleset, { ...board, pieces });
  return fieldedOf(pieces).length > limit ? { code: 'boardFull', values: { limit } } : null;
}

export function objectionToDeploying(
  ruleset: Ruleset,
  board: Board,
  piece: Piece,
  tile: Tile,
): Refusal | null {
  return objectionToMove(ruleset, board, piece, { on: 'board', tile, facing: 'east' });
}

/** Every tile of its own board to which a piece can be deployed now, by a swap or not. */
export function deployTiles(ruleset: Ruleset, board: Board, piece: Piece): Tile[] {
  if (piece.kind === 'item') return [];
  const standing = standingTiles(ruleset, board.layout, piece);
  const [free] = standing.filter((tile) => !pieceOnTile(board.pieces, tile));
  // All free tiles get the same answer, which is whether the board has room.
  const hasRoom = free !== undefined && !objectionToDeploying(ruleset, board, piece, free);
  return standing.filter((tile) =>
    pieceOnTile(board.pieces, tile) ? !objectionToDeploying(ruleset, board, piece, tile) : hasRoom,
  );
}
