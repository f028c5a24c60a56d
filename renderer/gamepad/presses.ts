/** The gamepad's adapter: what each press does, by where the focus is. */
import type { PadButton } from '../../sim/settings/padBindings.ts';
import type { Action } from '../input/actions.ts';
import { dispatch } from '../input/dispatcher.ts';
import { actionsOfButton, usePad } from '../input/pad.ts';
import { useInteraction } from '../store/interaction.ts';
import { cursorBox } from './camera.ts';
import { boardElement, canTakeFocus, kindOf, mainButton, topDialog } from './controls.ts';
import { edit, slide } from './fields.ts';
import { focused, focusOn } from './focus.ts';
import { jump, step } from './navigation.ts';
import { isVertical, type Direction } from './spatial.ts';

const CURSOR: Record<Direction, Action> = {
  up: 'cursorUp',
  down: 'cursorDown',
  left: 'cursorLeft',
  right: 'cursorRight',
};

export function isWheelOpen(): boolean {
  const { kind } = useInteraction.getState().gesture;
  return kind === 'facing' || kind === 'facingReserve';
}

export function move(direction: Direction, isRepeat: boolean): void {
  const from = focused();
  if (dispatch([CURSOR[direction]], { isRepeat, layers: ['overlay'] }) || !from) return;
  if (kindOf(from) === 'board') moveCursor(from, direction, isRepeat);
  else if (from instanceof HTMLInputElement && kindOf(from) === 'slider' && !isVertical(direction))
    slide(from, direction === 'left' ? -1 : 1);
  else step(from, direction);
}

/** A held direction stops at the board's edge, and a new press goes on into the panel beyond. */
function moveCursor(board: HTMLElement, direction: Direction, isRepeat: boolean): void {
  const before = useInteraction.getState().hoveredTile;
  dispatch([CURSOR[direction]], { isRepeat });
  const after = useInteraction.getState().hoveredTile;
  if (!isRepeat && before?.x === after?.x && before?.z === after?.z) step(board, direction, cursorBox());
}

export function press(button: PadButton): void {
  const { takeButton } = usePad.getState();
  if (takeButton) return takeButton(button);
  const actions = actionsOfButton(button);
  if (dispatch(actions)) return;
  const from = focused();
  if (actions.includes('back') || actions.includes('menu')) leave(actions.includes('back'));
  else if (!from || isWheelOpen()) return;
  else if (actions.includes('accept')) accept(from);
  else if (actions.includes('proceed')) mainButton()?.click();
  else if (actions.includes('nextPanel')) jump(from, 1);
  else if (actions.includes('previousPanel')) jump(from, -1);
}

function accept(element: HTMLElement): void {
  const kind = kindOf(element);
  if (kind === 'board') dispatch(['pressTile']);
  else if (kind === 'text' || kind === 'list') edit(element);
  else element.click();
}

/** Out of a dialog. With nothing left to close, Back goes to the board. */
function leave(isBack: boolean): void {
  const [dialog, board] = [topDialog(), boardElement()];
  if (dialog) dialog.querySelector<HTMLElement>('[data-close]')?.click();
  else if (isBack && canTakeFocus(board)) focusOn(board);
}
