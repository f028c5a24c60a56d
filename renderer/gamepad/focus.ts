/** Where the gamepad's focus is. It is the page's own focus, which is put somewhere useful whenever it gets lost. */
import { dispatch } from '../input/dispatcher.ts';
import { hover, useInteraction } from '../store/interaction.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import {
  boardElement,
  boxOf,
  canTakeFocus,
  controlsOnScreen,
  isPresent,
  kindOf,
  topDialog,
  type Control,
} from './controls.ts';
import { nearestTo } from './spatial.ts';

const TRAIL_LENGTH = 30;
const CARDS = '[data-two-tap][aria-pressed]';

let current: Control | null = null;
/** Where the focus has been in this phase, the newest last. */
let trail: HTMLElement[] = [];
const seen = { phase: '', gesture: '' };

export const focused = () => current?.element ?? null;

const showCursor = () => dispatch(['showCursor'], { isAutomatic: true });

export function focusOn(element: HTMLElement): void {
  // Tab passes over a term in a sentence, but it can still be given the focus.
  if (element.matches('[data-term]:not([tabindex])')) element.tabIndex = -1;
  element.focus({ preventScroll: true, focusVisible: true });
  if (element === current?.element) return;
  if (kindOf(element) !== 'board') reveal(element);
  releaseFocus();
  current = { element, box: boxOf(element) };
  trail = [...trail.filter((each) => each !== element), element].slice(-TRAIL_LENGTH);
  if (kindOf(element) === 'board') return;
  if (!topDialog()) hover({ tile: null, subject: null });
  point(element, 'pointerover');
}

/** For when another device takes over. */
export function releaseFocus(): void {
  if (current && kindOf(current.element) !== 'board') point(current.element, 'pointerout');
  current = null;
}

/** The focus stands in for a mouse, so that whatever hovering shows is shown. */
function point(element: Element, type: 'pointerover' | 'pointerout'): void {
  element.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse' }));
}

/** With a margin, since a list may have a heading that stays or an edge that fades. */
function reveal(element: HTMLElement): void {
  const { scrollMargin } = element.style;
  element.style.scrollMargin = '3rem';
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  element.style.scrollMargin = scrollMargin;
}

/** Call it before each press, and between presses: screens change by themselves. */
export function keepFocus(): void {
  const element = drawnByMatch() ?? keptFocus() ?? replacement();
  if (!element) return releaseFocus();
  if (element !== current?.element || element !== document.activeElement) focusOn(element);
  current = { element, box: boxOf(element) };
  if (kindOf(element) === 'board' && !useInteraction.getState().hoveredTile) showCursor();
}

/** A new phase starts afresh, and whatever is aimed or held takes the focus to where it is used. */
function drawnByMatch(): HTMLElement | undefined {
  if (topDialog()) return undefined;
  const { gesture } = useInteraction.getState();
  const now = {
    phase: boardViewOf(useMatch.getState())?.phase ?? '',
    gesture: gesture.kind === 'ordering' ? `${gesture.art} ${gesture.unit}` : gesture.kind,
  };
  const before = { ...seen };
  Object.assign(seen, now);
  if (now.phase !== before.phase) trail = [];
  const board = boardElement();
  if (now.gesture !== before.gesture && gesture.kind !== 'none') {
    if (gesture.kind === 'replacing' || !canTakeFocus(board)) return firstChoice();
    if (gesture.kind === 'ordering') showCursor();
    return board;
  }
  return now.phase === before.phase ? undefined : firstChoice();
}

/** A button that has just become disabled keeps it, so that the next press does not land on a neighbour. */
function keptFocus(): HTMLElement | undefined {
  if (canTakeFocus(document.activeElement)) return document.activeElement;
  return current && isPresent(current.element) ? current.element : undefined;
}

/** The next card of a row, else where the focus was before, else the screen's first choice. */
function replacement(): HTMLElement | undefined {
  const lost = current;
  const kin = lost?.element.matches(CARDS)
    ? controlsOnScreen().filter(({ element }) => element.className === lost.element.className)
    : [];
  return (lost && nearestTo(lost.box, kin)?.element) ?? trail.findLast(canTakeFocus) ?? firstChoice();
}

/** Cards to pick from, else the board, else the button that leads on. A dialog is read from its top. */
function firstChoice(): HTMLElement | undefined {
  const elements = controlsOnScreen().map(({ element }) => element);
  const wishes = topDialog() ? [] : [CARDS, '[role=application]', '[data-tone=gold]', ':not(header *)'];
  return wishes.flatMap((wish) => elements.filter((element) => element.matches(wish)))[0] ?? elements[0];
}
