/** The piece that the player holds. */
import { create } from 'zustand';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction } from '../../store/interaction.ts';
import { readOnly } from '../../store/readOnly.ts';
import type { Held } from '../actors/placedActor.ts';
import { atHeight, rayThrough } from '../camera/projection.ts';
import { modelOfItem } from '../../models/model.ts';
import { placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';

interface Hand {
  /** Where the pointer is, during a drag. */
  at: Point | null;
  /** A piece that was let go stays here until the host has answered. */
  waiting: Held | null;
  /** A second machine was clicked while one was selected: a button offers to swap the first onto its tile. */
  swap: { piece: number; tile: Tile } | null;
}

const store = create<Hand>(() => ({ at: null, waiting: null, swap: null }));

export const useHand = readOnly(store);

export function moveHand(at: Point): void {
  store.setState({ at });
}

export function offerSwap(swap: Hand['swap']): void {
  if (swap !== store.getState().swap) store.setState({ swap });
}

/** Keeps a piece where it was let go until `answer` has come. */
export async function holdUntil(waiting: Held | null, answer: Promise<unknown>): Promise<void> {
  store.setState({ waiting });
  await answer;
  if (store.getState().waiting === waiting) store.setState({ waiting: null });
}

const GRIP_HEIGHT = 0.8;
const FEET_BELOW_GRIP = 0.45;

/** The pointer holds a machine by its body, and an item by its middle. */
export function heldPiece(board: ShownBoard): Held | null {
  const { gesture } = useInteraction.getState();
  const { at, waiting } = useHand.getState();
  if (gesture.kind === 'facing')
    return { piece: gesture.piece, feet: { ...gesture.tile, y: 0 }, facing: gesture.facing };
  const placed = gesture.kind === 'dragging' ? placedPieceOf(board, gesture.piece) : undefined;
  if (!placed?.piece || !at) return waiting;
  const feet = atHeight(rayThrough(at), GRIP_HEIGHT);
  feet.y -= 'look' in placed.body ? FEET_BELOW_GRIP : modelOfItem(placed.body).centre;
  return { piece: placed.piece.id, feet, facing: null };
}
