/** Whether what is on screen can be read and reached. */
import { expect } from './support/fixtures.ts';

/** Runs in the page. A tile is covered if its centre or a corner is off screen, under a panel or deaf to the pointer. */
export function coveredTiles(benchSlots) {
  const { board } = window;
  const { battle, comingFields, seats } = board.view();
  const { plateau, zones } = ((battle?.fields ?? comingFields)?.[0] ?? seats[0]).layout;
  const panels = [...document.querySelectorAll('[data-hud-panel]')].map((panel) =>
    panel.getBoundingClientRect(),
  );
  const isFree = ({ x, y }) =>
    document.elementFromPoint(x, y)?.role === 'application' &&
    !panels.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom);
  const spots = [
    [0, 0],
    [-0.4, -0.4],
    [0.4, -0.4],
    [-0.4, 0.4],
    [0.4, 0.4],
  ];

  const covered = [];
  for (let z = 0; z < plateau.rows.length; z++)
    for (let x = zones[0].from - 1; x <= zones[0].to + 1; x++)
      if (!spots.every(([dx, dz]) => isFree(board.tile(x + dx, z + dz)))) covered.push(`tile ${x}, ${z}`);
  // The bench is put away for a battle.
  if (battle) return covered;
  const pitch = Math.hypot(board.bench(1).x - board.bench(0).x, board.bench(1).y - board.bench(0).y);
  for (let slot = 0; slot < benchSlots; slot++) {
    const { x, y } = board.bench(slot);
    if (!spots.every(([dx, dz]) => isFree({ x: x + dx * pitch, y: y + dz * pitch })))
      covered.push(`bench ${slot}`);
  }
  return covered;
}

/** Runs in the page. Text may scroll, but never leave its button, its panel or the safe part of the screen. */
export function faultyText({ left = 0, right = 0, bottom = 0 }) {
  const screen = { left, top: 0, right: innerWidth - right, bottom: innerHeight - bottom };
  const faults = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: holder } = walker.currentNode;
    if (!text.trim() || !holder.closest('main, [data-hud-panel]') || !holder.checkVisibility()) continue;
    if (/\{\{|\b[a-z]+\.[a-z]+[A-Z.]/.test(text)) faults.push(`not worded: ${text}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const scrolls = { x: false, y: false };
    const spills = (frame, slack) =>
      (!scrolls.x && (box.left < frame.left - 1 || box.right > frame.right + 1)) ||
      (!scrolls.y && (box.top < frame.top - slack || box.bottom > frame.bottom + slack));
    for (let around = holder; around; around = around.parentElement) {
      const { overflow } = getComputedStyle(around);
      if (overflow.includes('auto')) {
        scrolls.y = true;
        scrolls.x ||= around.querySelector('[data-order]') !== null;
      }
      // A card's tabs straddle its top edge by design.
      const slack = around.matches('[data-offer]') ? box.height : 2;
      const isFrame = overflow !== 'visible' || around.matches('button, [data-hud-panel], [role="meter"]');
      if (isFrame && spills(around.getBoundingClientRect(), slack)) faults.push(`clipped: ${text}`);
    }
    if (spills(screen, 2)) faults.push(`off screen: ${text}`);
  }
  return faults;
}

/** Runs in the page. What a finger or an eye cannot use, on the screen or in the dialog over it. */
function tooSmallOrCovered() {
  const top = [...document.querySelectorAll('[data-chat-drawer], [role="dialog"]')].at(-1) ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const sizeOf = (element) =>
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  const faults = [];

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: holder } = walker.currentNode;
    if (text.trim() && isShown(holder) && sizeOf(holder) < 12)
      faults.push(`text of ${sizeOf(holder)} px: ${text}`);
  }

  const controls =
    'button, select, summary, input:not([aria-hidden], [type="range"]), [role="radio"], [role="tab"]';
  for (const control of [...top.querySelectorAll(controls)].filter(isShown)) {
    const name = control.ariaLabel ?? control.textContent;
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 39.9)
      faults.push(`control of ${Math.round(box.width)}×${Math.round(box.height)} px: ${name}`);
    if (control.matches('input, select') && sizeOf(control) < 16) faults.push(`iOS would zoom into: ${name}`);

    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    let isScrolledAway = false;
    for (let around = control.parentElement; around; around = around.parentElement) {
      if (!getComputedStyle(around).overflow.includes('auto')) continue;
      const frame = around.getBoundingClientRect();
      isScrolledAway ||=
        x < frame.left + 1 || x > frame.right - 1 || y < frame.top + 1 || y > frame.bottom - 1;
      if (frame.height < 39.9) faults.push(`scrolls in ${Math.round(frame.height)} px: ${name}`);
    }
    const hit = document.elementFromPoint(x, y);
    // A site's card is one button, under the terms that explain themselves.
    const isHit = (control.closest('[data-site]') ?? control).contains(hit);
    for (let around = hit; around; around = around.parentElement)
      isScrolledAway ||= getComputedStyle(around).position === 'sticky' && !around.contains(control);
    if (!isScrolledAway && !isHit) faults.push(`covered: ${name}`);
  }
  return faults;
}

/** Runs in the page. The least width and height on screen of any tile of the board. */
export function smallestTile() {
  const { board } = window;
  const { rows } = board.view().seats[board.view().you].layout.plateau;
  const sizes = rows.flatMap((row, z) =>
    row.split('').flatMap((square, x) => {
      if (square === ' ') return [];
      const spans = [
        [0.5, 0],
        [0, 0.5],
      ].map(([dx, dz]) => [board.ground(x - dx, z - dz), board.ground(x + dx, z + dz)]);
      const most = (axis) => Math.max(...spans.map(([from, to]) => Math.abs(to[axis] - from[axis])));
      return { width: most('x'), height: most('y') };
    }),
  );
  return {
    width: Math.min(...sizes.map(({ width }) => width)),
    height: Math.min(...sizes.map(({ height }) => height)),
  };
}

/** No text is under 12 px and no control under 40 px, and nothing is clipped or covered. */
export async function expectFitsPhone(page, where?: string) {
  const faults = async () => [
    ...(await page.evaluate(faultyText, {})),
    ...(await page.evaluate(tooSmallOrCovered)),
  ];
  await expect.poll(faults, where).toEqual([]);
}
