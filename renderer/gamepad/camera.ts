/** The right stick: it scrolls what can be scrolled where the focus is, and else moves the camera. */
import { nudgeCamera, useOrbit } from '../scene/camera/orbit.ts';
import { atHeight, project, rayThrough } from '../scene/camera/projection.ts';
import { useInteraction } from '../store/interaction.ts';
import { boardElement, boxOf, canTakeFocus, isScroller, kindOf, topDialog } from './controls.ts';
import { focused } from './focus.ts';
import type { Tilt } from './reader.ts';
import { centreOf, type Box } from './spatial.ts';

/** Each is for a second at full tilt. */
const RATES = { radians: 1.5, zoom: 1.4, pixels: 1100 };
const FOLLOW_RATE = 3;
/** The share of the board's space, from its middle, in which the cursor moves without the camera. */
const FREE_SHARE = 0.3;
const CURSOR_RADIUS = 20;
const BLOCKS = 'div, section, article, ul, ol, textarea';

export function look({ x, y }: Tilt, seconds: number): void {
  if (x === 0 && y === 0) return;
  const scroller = scrolledByStick();
  if (scroller) return scroller.scrollBy(x * RATES.pixels * seconds, y * RATES.pixels * seconds);
  if (!canTakeFocus(boardElement())) return;
  const { panX, panZ } = useOrbit.getState().orbit;
  // No stick pans, so zooming out must bring the board back to the middle.
  const homeward = Math.max(0, y) * FOLLOW_RATE * seconds;
  nudgeCamera({
    yaw: x * RATES.radians * seconds,
    zoom: Math.exp(-y * RATES.zoom * seconds),
    panX: -panX * homeward,
    panZ: -panZ * homeward,
  });
}

/** What overflows around the focus, or else elsewhere, such as the card of the offer that has it. */
export function scrolledByStick(): Element | undefined {
  const element = focused();
  if (!element || kindOf(element) === 'board') return undefined;
  const scrollers = [...(topDialog() ?? document).querySelectorAll(BLOCKS)].filter(
    (each) => each.scrollHeight > each.clientHeight + 1 && isScroller(each),
  );
  return scrollers.findLast((each) => each.contains(element)) ?? scrollers.at(-1);
}

/** While the camera is zoomed in, it keeps the tile cursor in view. */
export function followCursor(seconds: number): void {
  const [board, { hoveredTile }] = [boardElement(), useInteraction.getState()];
  if (!board || board !== focused() || !hoveredTile || useOrbit.getState().orbit.zoom <= 1) return;
  const space = boxOf(board);
  const [middle, cursor] = [centreOf(space), project(hoveredTile.x, 0, hoveredTile.z)];
  const isNearMiddle =
    Math.abs(cursor.x - middle.x) < (space.right - space.left) * FREE_SHARE &&
    Math.abs(cursor.y - middle.y) < (space.bottom - space.top) * FREE_SHARE;
  if (isNearMiddle) return;
  const { x, z } = atHeight(rayThrough(middle), 0);
  const { zoom } = useOrbit.getState().orbit;
  const share = FOLLOW_RATE * seconds * Math.min(1, zoom - 1);
  nudgeCamera({ panX: (hoveredTile.x - x) * share, panZ: (hoveredTile.z - z) * share });
}

/** Where the tile cursor is in the window. */
export function cursorBox(): Box | undefined {
  const { hoveredTile } = useInteraction.getState();
  if (!hoveredTile) return undefined;
  const { x, y } = project(hoveredTile.x, 0, hoveredTile.z);
  return {
    left: x - CURSOR_RADIUS,
    top: y - CURSOR_RADIUS,
    right: x + CURSOR_RADIUS,
    bottom: y + CURSOR_RADIUS,
  };
}
