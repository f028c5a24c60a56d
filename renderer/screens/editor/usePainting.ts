/** Turns the pointer and the keys on the board's grid into strokes. */
import { useRef, useState, type ComponentProps, type KeyboardEvent, type PointerEvent } from 'react';
import { isInside, SYMBOLS, type Plateau } from '../../../sim/board/plateau.ts';
import { neighbour, type Facing, type Tile } from '../../../sim/board/tile.ts';
import type { Tool } from '../../../sim/drawing/edits.ts';
import { clamp } from '../../../sim/measures.ts';
import { CURSOR_MOVES } from '../../input/actions.ts';
import { actionsOfKey, pressedKey } from '../../input/keys.ts';
import { TILE_PIXELS } from '../../scene/camera/groundView.ts';
import type { Stroking } from './useStroke.ts';

const RIGHT_BUTTON = 2;
/** The way on a turned board that each way on the screen shows. */
const TURNED: Record<Facing, Facing> = { north: 'east', east: 'south', south: 'west', west: 'north' };

/** A drag's events all go to the grid, so their target does not tell. */
function tileUnder({ clientX, clientY }: PointerEvent): Tile | null {
  const [x, z] = document.elementFromPoint(clientX, clientY)?.getAttribute('data-tile')?.split(' ') ?? [];
  return x && z ? { x: Number(x), z: Number(z) } : null;
}

export function usePainting(plateau: Plateau, tool: Tool, stroking: Stroking, isTurned: boolean) {
  const within = ({ x, z }: Tile) => ({
    x: clamp(x, 0, plateau.width - 1),
    z: clamp(z, 0, plateau.depth - 1),
  });
  const [focused, setFocused] = useState<Tile>({ x: 1, z: 1 });
  const cursor = within(focused);
  const drag = useRef({ isOnBoard: false, isByKeys: false });

  const tap = (tile: Tile) => {
    stroking.begin(tool, tile);
    stroking.end();
  };
  const endByKeys = () => {
    if (drag.current.isByKeys) stroking.end();
    drag.current.isByKeys = false;
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>) => {
    const tile = tileUnder(event);
    if (!tile || !event.isPrimary) return;
    endByKeys();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current.isOnBoard = true;
    const isMirrored = tool.kind === 'brush' && tool.isMirrored;
    const eraser: Tool = { kind: 'brush', symbol: SYMBOLS.ground, isMirrored };
    stroking.begin(event.button === RIGHT_BUTTON ? eraser : tool, tile);
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const tile = tileUnder(event);
    // A quick drag off the board still reaches its edge. The offsets are on the grid as it lies on the ground.
    const { offsetX, offsetY } = event.nativeEvent;
    const edge = within({ x: Math.floor(offsetX / TILE_PIXELS), z: Math.floor(offsetY / TILE_PIXELS) });
    if (tile ?? drag.current.isOnBoard) stroking.extend(tile ?? edge);
    drag.current.isOnBoard = tile !== null;
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const actions = actionsOfKey(pressedKey(event.nativeEvent), false);
    const facing = CURSOR_MOVES.find(({ action }) => actions.includes(action))?.facing;
    if (facing || actions.includes('pressTile')) event.preventDefault();
    if (actions.includes('pressTile') && !event.repeat) tap(cursor);
    const next = facing && neighbour(cursor, isTurned ? TURNED[facing] : facing);
    if (!next || !isInside(plateau, next.x, next.z)) return;
    if (event.shiftKey) {
      drag.current.isByKeys = true;
      stroking.begin(tool, cursor);
      stroking.extend(next);
    }
    event.currentTarget.querySelector<HTMLElement>(`[data-tile="${next.x} ${next.z}"]`)?.focus();
  };

  const gridProps: ComponentProps<'div'> = {
    onPointerDown,
    onPointerMove,
    onPointerUp: ({ isPrimary }) => isPrimary && stroking.end(),
    onPointerCancel: stroking.end,
    onContextMenu: (event) => event.preventDefault(),
    onKeyDown,
    onKeyUp: ({ key }) => key === 'Shift' && endByKeys(),
    onBlur: ({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || endByKeys(),
  };
  const cellProps = (tile: Tile) => ({
    'data-tile': `${tile.x} ${tile.z}`,
    onFocus: () => setFocused(tile),
    // A gamepad and a screen reader click with no pointer.
    onClick: ({ detail }: { detail: number }) => detail === 0 && tap(tile),
  });
  return { cursor, gridProps, cellProps };
}
