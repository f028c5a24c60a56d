/** A part is dragged from the HUD, so the board hears nothing of the pointer and is told where it is. */
import type { PointerEvent } from 'react';
import { drags } from '../../kit/drag.ts';
import { showRefusal, type Point } from '../../kit/notices.ts';
import { rayThrough } from '../../scene/camera/projection.ts';
import { ownPieceOn } from '../../scene/input/drop.ts';
import { NOTHING, pick, type Picked } from '../../scene/input/pick.ts';
import { holdPart, placePart, putPartBack } from '../../scene/input/refitting.ts';
import { matchSource } from '../../sources/matchSource.ts';
import { hover } from '../../store/interaction.ts';

function pickAt(at: Point): Picked {
  const { board } = matchSource.store.getState();
  if (!board || document.elementFromPoint(at.x, at.y)?.closest('[data-hud-panel]')) return NOTHING;
  const { tile } = pick(rayThrough(at), {
    plateau: board.layout.plateau,
    platforms: board.platforms,
    targets: [],
  });
  const piece = tile && ownPieceOn(board, tile);
  return { tile, subject: piece && { kind: 'piece', seat: board.seat.seat, piece: piece.id } };
}

export function dragPart(part: number, event: PointerEvent): void {
  let isHeld = false;
  drags({
    onMove(at) {
      if (!isHeld) holdPart(part, true);
      isHeld = true;
      hover(pickAt(at));
    },
    onDrop(target, at) {
      hover(NOTHING);
      if (at && target !== 'sell') return placePart(matchSource, pickAt(at), at);
      putPartBack();
      if (at) void matchSource.send({ type: 'sell', piece: part }).then((no) => no && showRefusal(no, at));
    },
  })(event);
}
