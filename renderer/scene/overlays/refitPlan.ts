/** Which tiles to light while a part is held: the machines that take it, and one's cover before and after. */
import { findLoosePart } from '../../../sim/expedition/pieces/holdings.ts';
import type { MachineFigures } from '../../../sim/expedition/queries/machineFigures.ts';
import type { GestureOf, Subject } from '../../store/interaction.ts';
import type { PlacedPiece } from '../board/placedPiece.ts';
import { isOnExpedition, placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import { beforeAndAfter, machinesThatTake, refitAimOf } from '../input/refitAim.ts';
import type { Blob, OverlayPlan } from '../paint/overlayLooks.ts';
import { coverOf } from './footprint.ts';

/** A tile's texel has room for no further kind of blob, and no glyph lies on the board in prep. */
const FORMER_COVER: Blob = 'glyph';

export function placedThatTake(board: ShownBoard, { part }: GestureOf<'refitting'>): PlacedPiece[] {
  const { seat } = board;
  const loose = isOnExpedition(seat) && findLoosePart(seat.rack, part);
  return loose ? machinesThatTake(seat, loose.of).flatMap(({ id }) => placedPieceOf(board, id) ?? []) : [];
}

export function refitPlan(
  board: ShownBoard,
  gesture: GestureOf<'refitting'>,
  hovered: Subject | null,
): OverlayPlan {
  const { seat } = board;
  const squares: OverlayPlan['squares'] = [
    ['choice', placedThatTake(board, gesture).map(({ tile }) => tile)],
  ];
  const aim = isOnExpedition(seat) && refitAimOf(seat, gesture, hovered);
  const placed = aim && placedPieceOf(board, aim.unit.id);
  if (!placed) return { blobs: [], squares };

  squares.push([aim.objection ? 'refused' : 'target', [placed.tile]]);
  const { before, after } = beforeAndAfter(seat, aim);
  if (!after || !placed.isOnBoard) return { blobs: [], squares };
  const covered = ({ kit, stats }: MachineFigures) => coverOf(board, { kit, ...stats }, placed);
  return {
    squares,
    blobs: [
      ['cover', covered(after)],
      [FORMER_COVER, covered(before)],
    ],
  };
}
