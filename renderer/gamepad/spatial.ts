/** Which box comes next in a direction. It knows rectangles, and nothing of the page. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Left and right keep to their row. Up and down must not skip a row whose controls stand elsewhere. */
const SIDESTEP_COST = { vertical: 1, horizontal: 5 };
/** Among those that are equally near, the one most in line wins. */
const OFFSET_COST = 0.02;

export const isVertical = (direction: Direction) => direction === 'up' || direction === 'down';

export const centreOf = ({ left, top, right, bottom }: Box) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export function overlapOf(a: Box, b: Box): Box | null {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

export function nextIn<Item extends { box: Box }>(
  direction: Direction,
  from: Box,
  items: Item[],
): Item | undefined {
  return cheapest(items, ({ box }) => costOfStep(direction, from, box));
}

export function nearestTo<Item extends { box: Box }>(from: Box, items: Item[]): Item | undefined {
  const { x, y } = centreOf(from);
  return cheapest(items, ({ box }) => Math.hypot(centreOf(box).x - x, centreOf(box).y - y));
}

function cheapest<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  const least = Math.min(...costs);
  return least === Infinity ? undefined : items[costs.indexOf(least)];
}

function costOfStep(direction: Direction, fromBox: Box, toBox: Box): number {
  const [from, to] = [turnedRight(fromBox, direction), turnedRight(toBox, direction)];
  // What lies on a card, such as a site's terms, is entered from above and left over any edge.
  if (holds(from, to)) return direction === 'down' ? to.left - from.right : Infinity;
  if (holds(to, from)) return direction === 'down' ? Infinity : to.right - from.right;
  if (to.left < centreOf(from).x || to.right <= from.right) return Infinity;

  const ahead = Math.max(0, to.left - from.right);
  const aside = Math.max(0, Math.max(to.top, from.top) - Math.min(to.bottom, from.bottom) + 4);
  const sidestep = SIDESTEP_COST[isVertical(direction) ? 'vertical' : 'horizontal'];
  return ahead + aside * sidestep + Math.abs(centreOf(to).y - centreOf(from).y) * OFFSET_COST;
}

function holds(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** The box as it would lie if the direction were to the right. */
function turnedRight({ left, top, right, bottom }: Box, direction: Direction): Box {
  switch (direction) {
    case 'right':
      return { left, top, right, bottom };
    case 'left':
      return { left: -right, top, right: -left, bottom };
    case 'down':
      return { left: top, top: left, right: bottom, bottom: right };
    case 'up':
      return { left: -bottom, top: left, right: -top, bottom: right };
  }
}
