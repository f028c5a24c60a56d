/** What comes of putting a piece down on a tile, whether it was dragged there or selected and then sent by a click. */
import { isInside } from '../../../sim/board/plateau.ts';
import { sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { objectionToDeploying } from '../../../sim/expedition/queries/deployment.ts';
import { bestFacing } from '../../../sim/expedition/queries/facing.ts';
import type { Command } from '../../../sim/api/commands.ts';
import type { Refusal } from '../../../sim/validation/refusal.ts';
import type { Piece } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { slotAt, toHome, turned } from '../board/arrangement.ts';
import type { ShownBoard } from '../board/shownBoard.ts';

type Drop =
  | { kind: 'face'; tile: Tile; facing: Facing }
  | { kind: 'send'; command: Command }
  | { kind: 'replace'; unit: number }
  | { kind: 'refuse'; refusal: Refusal }
  | { kind: 'hint' }
  | { kind: 'return' };

const RETURN: Drop = { kind: 'return' };

/** `tile` is null over a HUD panel and off the board. */
export function dropOn(board: ShownBoard, piece: Piece, tile: Tile | null): Drop {
  if (!tile) return RETURN;
  const { seat, seatArea, bench, layout } = board;
  const occupant = ownPieceOn(board, tile);
  if (piece.kind === 'item' && occupant?.kind === 'unit') {
    return occupant.items.length < shownRuleset().expedition.room.itemsPerUnit
      ? { kind: 'send', command: { type: 'equip', item: piece.id, unit: occupant.id } }
      : { kind: 'replace', unit: occupant.id };
  }
  const slot = slotAt(bench, tile);
  if (slot !== null) {
    return occupant === piece ? RETURN : { kind: 'send', command: { type: 'bench', piece: piece.id, slot } };
  }
  if (!isInside(layout.plateau, tile.x, tile.z)) return RETURN;
  if (piece.kind === 'item') return { kind: 'hint' };
  const home = toHome(seatArea, tile);
  const refusal = objectionToDeploying(shownRuleset(), seat, piece, home);
  if (refusal) return { kind: 'refuse', refusal };
  return { kind: 'face', tile, facing: turned(seatArea, bestFacing(shownRuleset(), seat, piece, home)) };
}

export function ownPieceOn({ placedPieces, seat }: ShownBoard, tile: Tile): Piece | null {
  const piece = placedPieces.find((placed) => sameTile(placed.tile, tile))?.piece;
  return piece && seat.pieces.includes(piece) ? piece : null;
}
