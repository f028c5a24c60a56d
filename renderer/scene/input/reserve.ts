/** Placing the player's reserve on a teammate's board: a tile, and then a facing. */
import { isInside } from '../../../sim/board/plateau.ts';
import type { Facing, Tile } from '../../../sim/board/tile.ts';
import { objectionToStanding } from '../../../sim/expedition/queries/deployment.ts';
import { clearRefusal, showRefusal, type Point } from '../../kit/notices.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { endGesture, startGesture, type GestureOf } from '../../store/interaction.ts';
import { aimedDrop, ownReserveUnit } from '../board/reserves.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { project } from '../camera/projection.ts';

export function pickReserveTile(
  board: ShownBoard,
  gesture: GestureOf<'reserving'>,
  tile: Tile | null,
  at: Point,
): void {
  const unit = ownReserveUnit(board, gesture.piece);
  if (!unit || !tile || !isInside(board.layout.plateau, tile.x, tile.z)) return;
  const code = objectionToStanding(shownRuleset(), board.seat.layout, unit, tile);
  if (code) return showRefusal({ code }, at);
  clearRefusal();
  const facing = aimedDrop(board, gesture, tile)?.facing ?? 'east';
  startGesture({ ...gesture, kind: 'facingReserve', tile, facing });
}

export function faceReserve(
  { send }: BoardSource,
  { piece, seat, tile: { x, z } }: GestureOf<'facingReserve'>,
  facing: Facing,
): void {
  endGesture();
  void send({ type: 'setReserve', piece, seat, tile: { x, z }, facing }).then(
    (refusal) => refusal && showRefusal(refusal, project(x, 1, z)),
  );
}
