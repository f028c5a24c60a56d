/** The piece that the player holds. */
import { create } from 'zustand';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction } from '../../store/interaction.ts';
import type { Held } from '../actors/Standees.ts';
import { atHeight, rayThrough } from '../camera/lens.ts';
import { modelOfItem } from '../../models/model.ts';
import { standeeOf, type Stage } from '../stage/stage.ts';

interface Hand {
  /** Where the pointer is, during a drag. */
  at: Point | null;
  /** A piece that was let go stays here until the host has answered. */
  waiting: Held | null;
  /** A second machine was clicked while one was selected: a button offers to swap the first onto its tile. */
  swap: { piece: number; tile: Tile } | null;
}

export const useHand = create<Hand>(() => ({ at: null, waiting: null, swap: null }));

const GRIP_HEIGHT = 0.8;
const FEET_BELOW_GRIP = 0.45;

/** The pointer holds a machine by its body, and an item by its middle. */
export function heldPiece(stage: Stage): Held | null {
  const { gesture } = useInteraction.getState();
  const { at, waiting } = useHand.getState();
  if (gesture.kind === 'facing')
    return { piece: gesture.piece, feet: { ...gesture.tile, y: 0 }, facing: gesture.facing };
  const standee = gesture.kind === 'dragging' ? standeeOf(stage, gesture.piece) : undefined;
  if (!standee?.piece || !at) return waiting;
  const feet = atHeight(rayThrough(at), GRIP_HEIGHT);
  feet.y -= 'look' in standee.body ? FEET_BELOW_GRIP : modelOfItem(standee.body).centre;
  return { piece: standee.piece.id, feet, facing: null };
}
