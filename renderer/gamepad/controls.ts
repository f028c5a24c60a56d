/** Finds the controls on screen from the page itself, so that a new screen needs no code for the gamepad. */
import { useInteraction } from '../store/interaction.ts';
import { centreOf, overlapOf, type Box } from './spatial.ts';

const PRESSABLE =
  'button, a[href], summary, [role=radio], [role=tab], [role=checkbox], [role=switch], [role=gridcell]';
const FIELDS = 'input, select, textarea';
const CONTROLS = `${PRESSABLE}, ${FIELDS}, [tabindex], [data-term]`;
const BOARD = '[role=application]';
const PANELS = '[data-hud-panel], main';
/** They come and go by themselves, and must not push the focus away. */
const PASSING = '[role=tooltip], [role=status], [role=alert], [role=log]';

export type ControlKind = 'board' | 'button' | 'text' | 'list' | 'slider' | 'term';

export interface Control {
  element: HTMLElement;
  box: Box;
}

export function kindOf(element: Element): ControlKind {
  if (element.matches(BOARD)) return 'board';
  if (element.matches('select')) return 'list';
  if (element.matches('[type=range]')) return 'slider';
  if (element.matches(`${PRESSABLE}, [type=checkbox], [type=radio], [type=file]`)) return 'button';
  return element.matches(':read-write') ? 'text' : 'term';
}

export function topDialog(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1);
}

/** The one button that leads on from the dialog, if it has just one. */
export function mainButton(): HTMLElement | undefined {
  const [button, another] = topDialog()?.querySelectorAll<HTMLElement>('[data-tone=gold]:enabled') ?? [];
  return another ? undefined : button;
}

export const boardElement = () => document.querySelector<HTMLElement>(BOARD);

export const panelOf = (element: Element) => element.closest(`${BOARD}, ${PANELS}`);

/** The board fills the window, and stands for the space that the HUD leaves it. A slider's input is hidden in its thumb. */
export function boxOf(element: Element): Box {
  const kind = kindOf(element);
  if (kind !== 'board')
    return ((kind === 'slider' && element.closest('[role=group]')) || element).getBoundingClientRect();
  const { top, right, bottom, left } = useInteraction.getState().insets;
  return { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
}

/** The part of its box that is in the window, and that no scrolling or clipping ancestor hides. */
export function shownBoxOf(element: Element): Box | null {
  let shown = overlapOf(boxOf(element), { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  for (let outer = element.parentElement; shown && outer; outer = outer.parentElement) {
    const { overflow, position } = getComputedStyle(outer);
    if (overflow !== 'visible') shown = overlapOf(shown, outer.getBoundingClientRect());
    if (position === 'fixed') break;
  }
  return shown;
}

export function scrollerOf(element: Element): Element | null {
  for (let outer: Element | null = element; outer; outer = outer.parentElement)
    if (isScroller(outer)) return outer;
  return null;
}

export function isScroller(element: Element): boolean {
  return /auto|scroll/.test(getComputedStyle(element).overflow);
}

/** It is drawn and nothing covers it, though it may be disabled or scrolled out of view. */
export function isPresent(element: HTMLElement): boolean {
  if (!(topDialog() ?? document.body).contains(element) || element.closest('[inert]')) return false;
  if (element.getClientRects().length === 0 || getComputedStyle(element).visibility === 'hidden')
    return false;
  const shown = shownBoxOf(element);
  if (shown) return !isCovered(element, shown);
  const scroller = element.parentElement && scrollerOf(element.parentElement);
  return scroller instanceof HTMLElement && isPresent(scroller);
}

function isCovered(element: Element, shown: Box): boolean {
  const { x, y } = centreOf(shown);
  const above = document.elementFromPoint(x, y);
  if (!above || above.closest(PASSING)) return false;
  if (kindOf(element) === 'board') return above.closest(PANELS) !== null;
  const family = panelOf(element) ?? element.parentElement;
  return !family?.contains(above) && !above.contains(element) && !above.closest(BOARD);
}

export function canTakeFocus(element: Element | null): element is HTMLElement {
  return element instanceof HTMLElement && isControl(element) && isPresent(element);
}

function isControl(element: HTMLElement): boolean {
  if (
    !element.matches(CONTROLS) ||
    element.matches(':disabled, [aria-hidden=true], [role=dialog], [role=tooltip], [role=tooltip] *')
  )
    return false;
  if (element.matches(`${PRESSABLE}, ${FIELDS}, ${BOARD}`)) return true;
  // A term is read, and so is a page of plain text. What only holds other controls is passed over.
  return !element.parentElement?.closest('button') && element.querySelector(CONTROLS) === null;
}

/** In the page's order. Those that are scrolled out of view count only in the list that holds `from`. */
export function controlsOnScreen(from?: Element): Control[] {
  const isInReach = (element: Element) =>
    shownBoxOf(element) !== null || (from && scrollerOf(element)?.contains(from));
  return [...(topDialog() ?? document.body).querySelectorAll(CONTROLS)]
    .filter(canTakeFocus)
    .filter(isInReach)
    .map((element) => ({ element, box: boxOf(element) }));
}
