import { Ray, Vector3 } from 'three';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { Tile, Facing } from '../../../sim/board/tile.ts';
import { CURSOR_MOVES, type Action, type AnyAction } from '../../input/actions.ts';
import { onAction, type ListenOptions } from '../../input/dispatcher.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction, hover, endGesture } from '../../store/interaction.ts';
import { takesOrdersFrom } from '../../store/subjects.ts';
import type { BoardSource } from '../board/source.ts';
import { project, projection } from '../camera/projection.ts';
import { facingOnBoard } from '../camera/turn.ts';
import { isZoomedIn } from '../camera/handling.ts';
import { nudgeCamera, resetCamera } from '../camera/orbit.ts';
import { isOnScreen, reveal } from '../camera/reveal.ts';
import { placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import { topAt } from '../world/heights.ts';
import { press, putDown } from './actions.ts';
import { startOfCursor, stepCursor } from './cursor.ts';
import { useHand } from './hand.ts';
import type { Picked } from './pick.ts';

/** The cursor looks straight down, so nothing in front of its tile can hide it. */
const DOWN = new Vector3(0, -1, 0);
const OVERHEAD = 10;

const CAMERA_MOVES: [Action, () => void][] = [
  ['resetView', resetCamera],
  ['zoomIn', () => nudgeCamera({ zoom: 1.2 })],
  ['zoomOut', () => nudgeCamera({ zoom: 1 / 1.2 })],
  ['orbitLeft', () => nudgeCamera({ yaw: -0.175 })],
  ['orbitRight', () => nudgeCamera({ yaw: 0.175 })],
];

/** Works the tile cursor and the camera by named actions. Returns the function that stops listening. */
export function listenToActions(
  source: BoardSource,
  surface: HTMLElement,
  pick: (ray: Ray) => Picked,
): () => void {
  const hasFocus = () => document.activeElement === surface;
  const pickOn = ({ x, z }: Tile) => pick(new Ray(new Vector3(x, OVERHEAD, z), DOWN));
  const activeBoard = () => {
    const { board } = source.store.getState();
    if (!board || useInteraction.getState().gesture.kind === 'facing') return null;
    return board.view.phase === 'prep' || board.view.phase === 'battle' || hasFocus() ? board : null;
  };
  const listen = (action: AnyAction, run: (board: ShownBoard) => void, { when, repeats }: ListenOptions) => {
    const runOnBoard = () => {
      const board = activeBoard();
      if (board) run(board);
    };
    return onAction(action, runOnBoard, {
      repeats,
      when: () => activeBoard() !== null && (when?.() ?? true),
    });
  };

  const moveCursor = (board: ShownBoard, facing: Facing) => {
    const { hoveredTile } = useInteraction.getState();
    surface.focus();
    const tile = hoveredTile
      ? stepCursor(board, hoveredTile, facingOnBoard(board, projection.size, facing))
      : firstTile(board, source.store.getState().latest?.frame);
    hover(pickOn(tile));
    if (!isZoomedIn() && !isOnScreen(tile)) reveal(board, tile);
  };
  const showCursor = (board: ShownBoard) => {
    const frame = source.store.getState().latest?.frame;
    hover(pickOn(startOfCursor(board, frame) ?? firstTile(board, frame)));
  };
  const isOnTile = () => hasFocus() && useInteraction.getState().hoveredTile !== null;
  const pressTile = (board: ShownBoard) => {
    const { hoveredTile } = useInteraction.getState();
    if (hoveredTile) press(source, pickOn(hoveredTile), pointOver(board, hoveredTile));
  };

  const stops = [
    ...CURSOR_MOVES.map(({ action, facing }) =>
      listen(action, (board) => moveCursor(board, facing), { repeats: true }),
    ),
    ...CAMERA_MOVES.map(([action, move]) => listen(action, () => move(), { repeats: true })),
    listen('showCursor', showCursor, {}),
    listen('pressTile', pressTile, { when: isOnTile }),
    listen('swap', (board) => takeSwap(source, board), {
      when: () => isOnTile() && useHand.getState().swap !== null,
    }),
    listen('cancel', endGesture, { when: () => useInteraction.getState().gesture.kind === 'dragging' }),
  ];
  return () => stops.forEach((stop) => stop());
}

function takeSwap(source: BoardSource, board: ShownBoard): void {
  const { swap } = useHand.getState();
  const piece = swap && placedPieceOf(board, swap.piece)?.piece;
  if (piece) putDown(source, board, piece, swap.tile, pointOver(board, swap.tile), false);
}

function pointOver({ layout }: ShownBoard, { x, z }: Tile): Point {
  return project(x, topAt(layout.plateau, x, z), z);
}

/** Where there is most likely something to do. */
function firstTile({ battle, bench, view }: ShownBoard, frame: Frame | undefined): Tile {
  const machine = battle && frame?.units.find((unit) => takesOrdersFrom(unit, view));
  return machine ? { x: machine.tileX, z: machine.tileZ } : { x: bench.x, z: bench.z };
}
