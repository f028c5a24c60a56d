/** Moves the focus: a step in a direction, or a jump to the next panel. */
import {
  boardElement,
  boxOf,
  controlsOnScreen,
  kindOf,
  panelOf,
  scrollerOf,
  topDialog,
  type Control,
} from './controls.ts';
import { focusOn } from './focus.ts';
import { centreOf, isVertical, nextIn, type Box, type Direction } from './spatial.ts';

const GROUPS = '[role=tablist], [role=radiogroup]';
const CHOSEN = '[aria-selected=true], [aria-checked=true]';
/** Where a jump into a panel lands, if it has not been visited. */
const ENTRANCES = [
  '[data-two-tap][aria-pressed]',
  '[data-tone=gold]',
  '[data-tone]:not(header *)',
  'button',
  '*',
];
const SCROLL_STEP = 120;

const lastInPanel = new WeakMap<Element, HTMLElement>();

/** `box` is where the step starts, which on the board is the tile cursor. */
export function step(from: HTMLElement, direction: Direction, box: Box = boxOf(from)): void {
  const controls = controlsOnScreen(from).filter(({ element }) => element !== from);
  const nextWithin = (outer: Element | null) =>
    nextIn(
      direction,
      box,
      controls.filter(({ element }) => outer?.contains(element)),
    );
  const scroller = scrollerOf(from);
  // A list is walked to its end, and scrolled there, before the focus leaves it.
  const inList = isVertical(direction) && (nextWithin(from.closest(GROUPS)) ?? nextWithin(scroller));
  if (!inList && scroller && isVertical(direction) && scroll(scroller, direction)) return;
  const next = inList || (isVertical(direction) && nextWithin(panelOf(from))) || nextWithin(document.body);
  if (next) moveFocus(from, next.element);
}

/** False at the end. */
function scroll(scroller: Element, direction: Direction): boolean {
  const { scrollTop } = scroller;
  scroller.scrollTop += direction === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  return scroller.scrollTop !== scrollTop;
}

/** Tabs and choices are entered at the chosen one, since a tab opens when it gets the focus. */
function moveFocus(from: HTMLElement, to: HTMLElement): void {
  const group = to.closest(GROUPS);
  const chosen = group && !group.contains(from) ? group.querySelector<HTMLElement>(CHOSEN) : null;
  const panel = panelOf(from);
  if (panel && kindOf(from) !== 'term') lastInPanel.set(panel, from);
  focusOn(chosen ?? to);
}

/** In a dialog with tabs it turns the page. */
export function jump(from: HTMLElement, by: 1 | -1): void {
  const tabs = [...(topDialog()?.querySelectorAll<HTMLElement>('[role=tab]') ?? [])];
  const tab = around(
    tabs,
    tabs.find((each) => each.matches(CHOSEN)),
    by,
  );
  if (tab) {
    focusOn(tab);
    return tab.click();
  }
  const controls = controlsOnScreen();
  const panel = around(panelsOf(controls), sectionOf(from), by);
  const inside = controls.map(({ element }) => element).filter((element) => sectionOf(element) === panel);
  const entrance =
    inside.find((element) => element === (panel && lastInPanel.get(panel))) ??
    ENTRANCES.flatMap((wish) => inside.filter((element) => element.matches(wish)))[0];
  if (entrance) moveFocus(from, entrance);
}

const around = <Item>(ring: Item[], here: Item | null | undefined, by: number) =>
  ring.at((ring.findIndex((item) => item === here) + by) % ring.length);

/** A screen's header and footer count as panels of their own. */
const sectionOf = (element: Element) => element.closest('main > :is(header, footer)') ?? panelOf(element);

/** After a board come the panels on its right, and last those below it. So it lies between the shop and the card. */
function panelsOf(controls: Control[]): Element[] {
  const panels = [...new Set(controls.flatMap(({ element }) => sectionOf(element) ?? []))];
  const board = boardElement();
  if (!board || !panels.includes(board)) return panels;
  const { right, bottom } = boxOf(board);
  const placeOf = (panel: Element) => {
    if (kindOf(panel) === 'board') return -Infinity;
    const { x, y } = centreOf(boxOf(panel));
    const [isAtRight, isBelow] = [boxOf(panel).left >= right && y > boxOf(board).top, y > bottom];
    return (isAtRight ? 0 : isBelow ? 2 : 1) * 1e6 + y * 100 + x / 100;
  };
  return panels.toSorted((a, b) => placeOf(a) - placeOf(b));
}
