/** Lets go of whatever the player was doing or looking at once the match has moved on from it. */
import type { Frame } from '../../../sim/battle/view/frame.ts';
import {
  useInteraction,
  type Gesture,
  type GestureOf,
  type Subject,
  hover,
  select,
  endGesture,
  startGesture,
} from '../../store/interaction.ts';
import { takesOrdersFrom, unitOf } from '../../store/subjects.ts';
import { restOrbit } from '../camera/orbit.ts';
import { ownReserveUnit } from '../board/reserves.ts';
import { isOnExpedition, placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import type { BoardSource, SceneState } from '../board/source.ts';
import { offerSwap } from './hand.ts';
import { NOTHING } from './pick.ts';
import { putPartBack } from './refitting.ts';

/** Returns the function that stops it. */
export function clearStaleInteraction({ store }: BoardSource): () => void {
  const stops = [
    store.subscribe(({ board, latest }, { board: before }) => {
      const { gesture, selected } = useInteraction.getState();
      if (gesture.kind !== 'none' && !(board && canGoOn(board, gesture))) endGesture();
      if (selected && !(board && exists(board, latest?.frame, selected))) select(null);
      if (board === before) return;
      // A unit's card would cover the summary of the round.
      if (before?.view.battle && !board?.view.battle) select(null);
      offerSwap(null);
      if (board?.view.phase !== before?.view.phase || board?.seat.seat !== before?.seat.seat) hover(NOTHING);
      if (board?.layout.plateau.width !== before?.layout.plateau.width || board?.seed !== before?.seed)
        restOrbit();
    }),
    useInteraction.subscribe(({ selected, gesture }, before) => {
      if (gesture !== before.gesture && gesture.kind === 'ordering')
        orderSelected(store.getState(), gesture, selected);
      if (selected !== before.selected) offerSwap(null);
      if (selected && selected !== before.selected) putPartBack();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

/** An order that is begun with one of the player's machines selected is for that machine. */
function orderSelected(
  { board, latest }: SceneState<ShownBoard>,
  gesture: GestureOf<'ordering'>,
  selected: Subject | null,
): void {
  const unit = latest && gesture.unit === null ? unitOf(latest.frame, selected) : undefined;
  if (unit && board && takesOrdersFrom(unit, board.view)) startGesture({ ...gesture, unit: unit.id });
}

function canGoOn(board: ShownBoard, gesture: Gesture): boolean {
  switch (gesture.kind) {
    case 'none':
    case 'pinging':
      return true;
    case 'dragging':
    case 'facing':
      return board.canArrange && placedPieceOf(board, gesture.piece) !== undefined;
    case 'refitting':
      return (
        board.canArrange &&
        isOnExpedition(board.seat) &&
        board.seat.rack.some(({ id }) => id === gesture.part)
      );
    case 'replacing':
      return board.canArrange && placedPieceOf(board, gesture.item) !== undefined;
    case 'reshaping':
      return board.canArrange && Boolean(board.view.own?.earthworks.length);
    case 'reserving':
    case 'facingReserve':
      return board.seat.seat === gesture.seat && ownReserveUnit(board, gesture.piece) !== undefined;
    case 'ordering':
      return board.view.battle !== null;
  }
}

function exists({ view, battle, packs }: ShownBoard, frame: Frame | undefined, subject: Subject): boolean {
  switch (subject.kind) {
    case 'piece':
      return view.seats[subject.seat]?.pieces.some(({ id }) => id === subject.piece) ?? false;
    case 'fighter':
      return battle !== null && frame !== undefined && unitOf(frame, subject) !== undefined;
    case 'penned':
      return (
        view.battle !== null ||
        [...packs, view.seats[subject.seat]?.lure?.group].some((pack) => pack?.enemy === subject.enemy)
      );
  }
}
