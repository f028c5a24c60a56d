/** Taking a part from the rack, and putting it on a machine. */
import { showRefusal, type Point } from '../../kit/notices.ts';
import { endGesture, hover, select, startGesture, useInteraction } from '../../store/interaction.ts';
import { isOnExpedition, ownPiece } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { NOTHING, type Picked } from './pick.ts';
import { refitAimOf } from './refitAim.ts';

export function holdPart(part: number, isDragged: boolean): void {
  select(null);
  hover(NOTHING);
  startGesture({ kind: 'refitting', part, isDragged, chosen: null });
}

export function putPartBack(): void {
  if (useInteraction.getState().gesture.kind === 'refitting') endGesture();
}

/**
 * A drop, a click, a tap or Enter with a part in hand. It only chooses the machine where the player has a slot to
 * pick, and for a tap, since a finger has not seen the card by hovering.
 */
export function placePart({ store, send }: BoardSource, { subject }: Picked, at: Point, isTap = false): void {
  const { board } = store.getState();
  const { gesture } = useInteraction.getState();
  if (gesture.kind !== 'refitting' || !board || !isOnExpedition(board.seat)) return;
  const aim = ownPiece(board, subject)?.kind === 'unit' && refitAimOf(board.seat, gesture, subject);
  if (!aim) {
    endGesture();
    if (!gesture.isDragged) select(subject);
    return;
  }

  const chosen = { unit: aim.unit.id, slot: aim.slot };
  const hasChoice = aim.slots.filter(({ objection }) => !objection).length > 1;
  if (aim.objection) {
    showRefusal(aim.objection, at);
    if (gesture.isDragged) endGesture();
    else startGesture({ ...gesture, chosen });
  } else if (!aim.isChosen && (isTap || hasChoice)) {
    startGesture({ ...gesture, isDragged: false, chosen });
  } else {
    endGesture();
    void send({ type: 'refit', part: gesture.part, ...chosen }).then(
      (refusal) => refusal && showRefusal(refusal, at),
    );
  }
}
