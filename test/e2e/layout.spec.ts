import tuning from '../../content/data/expedition-tuning.json' with { type: 'json' };
import {
  clickAt,
  pause,
  pieceAt,
  piecesOf,
  settled,
  sitDown,
  startBattle,
  takeOverIn,
  viewOf,
} from './board.ts';
import { button, phaseIs, pickFirstCard, skipBattle, skipToResults } from './playing.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';

const SIZES = {
  '1280×720': { viewport: { width: 1280, height: 720 } },
  '1920×1080': { viewport: { width: 1920, height: 1080 } },
  'a phone with a notch': { ...PHONE, notch: { left: 47, right: 47, bottom: 21 } },
};

/** Runs in the page. A tile is covered if its centre or a corner is off screen, under a panel or deaf to the pointer. */
function coveredTiles(benchSlots) {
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
  const pitch = board.bench(1).x - board.bench(0).x;
  for (let slot = 0; slot < benchSlots; slot++) {
    const { x, y } = board.bench(slot);
    if (!spots.every(([dx, dz]) => isFree({ x: x + dx * pitch, y: y + dz * pitch })))
      covered.push(`bench ${slot}`);
  }
  return covered;
}

/** Runs in the page. Text may scroll, but never leave its button, its panel or the safe part of the screen. */
function faultyText({ left = 0, right = 0, bottom = 0 }) {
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

for (const [size, { notch = {}, ...device }] of Object.entries(SIZES)) {
  test.describe(`at ${size}`, () => {
    test.use(device);
    test.beforeEach(async ({ page, context }) => {
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setSafeAreaInsetsOverride', { insets: notch });
    });

    const expectReadable = (page, where) =>
      expect.poll(() => page.evaluate(faultyText, notch), where).toEqual([]);

    async function expectClear(page, where) {
      await settled(page);
      await expect.poll(() => page.evaluate(coveredTiles, tuning.room.bench), where).toEqual([]);
      await expectReadable(page, where);
    }

    test('the way to the first shop is readable, and leaves the board free', async ({ page, host }) => {
      await host.play();
      await visit(page, host.ownerUrl);
      await button(page, /^New expedition/).click();
      await page.getByRole('textbox', { name: 'Seed' }).fill('layout');
      await expectReadable(page, 'the title and a new run');
      await button(page, 'Set out').click();
      await phaseIs(page, 'briefing');
      await expectReadable(page, 'the briefing');
      await button(page, /^Choose a doctrine/).click();
      await phaseIs(page, 'doctrine');
      await expectReadable(page, 'the doctrine draft');
      await pickFirstCard(page);
      await expectClear(page, 'the first prep');
      await button(page, 'Menu').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectReadable(page, 'the menu');
    });

    test('a late round is readable, and leaves the board free', async ({ page, stage }) => {
      await takeOverIn(page, stage, tuning.lengths.full.eventRounds.at(-1) - 1);
      await expectClear(page, 'a full shop and the wave');
      const machine = (await piecesOf(page)).find(
        ({ kind, place }) => kind === 'unit' && place.on === 'board',
      );
      await clickAt(page, await pieceAt(page, machine.id));
      await expect(page.getByTestId('sheet')).toBeVisible();
      await expectClear(page, 'a unit card');
      await startBattle(page);
      await pause(page);
      await expectClear(page, 'a battle');
      await skipBattle(page);
      await expectReadable(page, `the ${(await viewOf(page)).phase} after it`);
    });

    test('the rack and a refit are readable, and leave the board free', async ({ page, stage }) => {
      const { run, twoSlots } = (await loadStaging()).prepBeforeSalvage();
      await sitDown(page, await stage(({ startStagedHost }) => startStagedHost({ run })));
      await page.locator(`[data-part="${twoSlots.part}"]`).click();
      await expect(button(page, /^Scrap/)).toBeVisible();
      await expectClear(page, 'a part’s card');
      await clickAt(page, await pieceAt(page, twoSlots.unit));
      await expect(button(page, /^Refit$/)).toBeVisible();
      await expectClear(page, 'before and after');
    });

    test('the choice of a site is readable', async ({ page, stage }) => {
      const host = await stage(({ startStagedHost, foughtOut, prepBeforeWarden }) =>
        startStagedHost({ run: foughtOut(prepBeforeWarden(1)) }),
      );
      await visit(page, host.ownerUrl);
      await expect(page.locator('[data-prize]').first()).toBeVisible();
      await expectReadable(page, 'the route');
    });

    test('the boss and the results are readable', async ({ page, stage }) => {
      await takeOverIn(page, stage, tuning.lengths.full.rounds.length);
      await expectClear(page, 'the last prep');
      await startBattle(page);
      await pause(page);
      await expect(page.getByTestId('boss-bar')).toBeVisible();
      await expectClear(page, 'the final assault');
      await skipToResults(page);
      await expectReadable(page, 'the results');
    });
  });
}
