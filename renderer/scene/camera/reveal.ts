/** Whether the player can see a tile, and turning the camera so that they can. */
import type { Tile } from '../../../sim/board/tile.ts';
import { useInteraction } from '../../store/interaction.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { isOnOtherHalf } from './bounds.ts';
import { projection, project } from './projection.ts';
import { resetCamera, showHalf } from './orbit.ts';

/** In the last frame that was drawn, and clear of the HUD. */
export function isOnScreen(tile: Tile): boolean {
  const { top, right, bottom, left } = useInteraction.getState().insets;
  const { x, y } = project(tile.x, 0, tile.z);
  return x >= left && x <= projection.size.width - right && y >= top && y <= projection.size.height - bottom;
}

export function reveal(board: ShownBoard, tile: Tile): void {
  resetCamera();
  showHalf(isOnOtherHalf(board, tile));
}
