/** In an upright window the board is turned, so that the Rust comes from the top. */
import { DIRECTIONS, facingAlong, type Facing } from '../../../sim/board/tile.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import type { Size } from './framing.ts';

export function isUpright({ width, height }: Size): boolean {
  return height >= width;
}

/** The camera's yaw, before the player's own. It stands behind the watched seat's beacon. */
export function turnOf({ seatArea }: Pick<ShownBoard, 'seatArea'>, window: Size): number {
  if (!isUpright(window)) return 0;
  return seatArea.mirrored ? Math.PI / 2 : -Math.PI / 2;
}

/** The way on the board that a way on the screen shows, where north is up and south toward the player. */
export function facingOnBoard(board: Pick<ShownBoard, 'seatArea'>, window: Size, onScreen: Facing): Facing {
  const turn = turnOf(board, window);
  const [sine, cosine] = [Math.sin(turn), Math.cos(turn)];
  const { x, z } = DIRECTIONS[onScreen];
  return facingAlong(x * cosine + z * sine, z * cosine - x * sine, onScreen);
}
