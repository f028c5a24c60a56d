import { Ray, Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import { endGesture } from '../../input/gestures.ts';
import { actionOf, isKeyTaken, wayOf, type KeyAction } from '../../input/keys.ts';
import { frameStore } from '../../store/frames.ts';
import { useInteraction } from '../../store/interaction.ts';
import { project } from '../camera/projection.ts';
import { nudgeCamera, resetCamera } from '../camera/orbit.ts';
import { placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import { useShownBoard } from '../board/store.ts';
import { topAt } from '../world/heights.ts';
import { hover, press, putDown } from './actions.ts';
import { stepCursor } from './cursor.ts';
import { useHand } from './hand.ts';
import type { Picked } from './pick.ts';

/** The cursor looks straight down, so nothing in front of its tile can hide it. */
const DOWN = new Vector3(0, -1, 0);
const OVERHEAD = 10;

const CAMERA_KEYS: Partial<Record<KeyAction, () => void>> = {
  resetView: resetCamera,
  zoomIn: () => nudgeCamera({ zoom: 1.2 }),
  zoomOut: () => nudgeCamera({ zoom: 1 / 1.2 }),
  orbitLeft: () => nudgeCamera({ yaw: -0.175 }),
  orbitRight: () => nudgeCamera({ yaw: 0.175 }),
};

/** Arrows move the tile cursor, and Enter presses its tile. Returns the function that stops listening. */
export function listenToKeys(surface: HTMLElement, pick: (ray: Ray) => Picked): () => void {
  const onKeyDown = (event: KeyboardEvent) => {
    const { board } = useShownBoard.getState();
    const { gesture, hoveredTile } = useInteraction.getState();
    if (!board || gesture.kind === 'facing' || isKeyTaken(event)) return;
    const isInPlay = board.view.phase === 'prep' || board.view.phase === 'battle';
    if (!isInPlay && event.target !== surface) return;
    const facing = wayOf(event);
    const action = actionOf(event);
    const moveCamera = action && CAMERA_KEYS[action];
    const pointOver = ({ x, z }: Tile) => project(x, topAt(board.layout.plateau, x, z), z);
    const pickOn = ({ x, z }: Tile) => pick(new Ray(new Vector3(x, OVERHEAD, z), DOWN));

    if (facing) {
      surface.focus();
      hover(pickOn(hoveredTile ? stepCursor(board, hoveredTile, facing) : firstTile(board)));
    } else if (event.key === 'Enter' && hoveredTile && event.target === surface && !event.repeat) {
      const { swap } = useHand.getState();
      const swapped = event.shiftKey && swap && placedPieceOf(board, swap.piece)?.piece;
      if (swapped) putDown(board, swapped, swap.tile, pointOver(swap.tile), false);
      else press(board, pickOn(hoveredTile), pointOver(hoveredTile));
    } else if (event.key === 'Escape' && gesture.kind === 'dragging') {
      endGesture();
    } else if (moveCamera) {
      moveCamera();
    } else {
      return;
    }
    event.preventDefault();
  };
  document.addEventListener('keydown', onKeyDown);
  return () => document.removeEventListener('keydown', onKeyDown);
}

/** Where there is most likely something to do. */
function firstTile({ battle, bench, view }: ShownBoard): Tile {
  const machine =
    battle && frameStore.getState().latest?.frame.units.find(({ seat, piece }) => piece && seat === view.you);
  return machine ? { x: machine.tileX, z: machine.tileZ } : { x: bench.x, z: bench.z };
}
