import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { clickAt, pieceAt, piecesOf, settled, startBattle, takeOverIn } from './board.ts';
import { button, phaseIs } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

const SLOW_FILE_MS = 3000;

test.use({ reducedMotion: 'no-preference' });

/** Runs in the page: the draw calls made while the screen refreshes sixty times. */
async function callsOverSixtyRefreshes() {
  const before = window.tally.calls;
  for (let refresh = 0; refresh < 60; refresh++) await new Promise(requestAnimationFrame);
  return window.tally.calls - before;
}

test('on low quality a still screen draws no frames, and a change wakes it', async ({ page, host }) => {
  const comesToRest = () =>
    expect.poll(() => page.evaluate(callsOverSixtyRefreshes), { timeout: 60_000 }).toBe(0);
  const calls = () => page.evaluate(() => window.tally.calls);
  await host.play();
  await visit(page, host.ownerUrl);
  await expect.poll(calls).toBeGreaterThan(0);
  await comesToRest();

  const onTitle = await calls();
  await button(page, /^Quick start/).click();
  await settled(page);
  await comesToRest();
  expect(await calls()).toBeGreaterThan(onTitle);
});

/** Runs in the page. Each refresh takes `window.frameMs` by the page's clock, however fast the computer is. */
function holdFrameClock() {
  let now = 0;
  window.frameMs = 16;
  performance.now = () => now;
  (function tick() {
    now += window.frameMs;
    requestAnimationFrame(tick);
  })();
}

test('high has post-processing, and steps down to low when frames run late, without storing that', async ({
  page,
  host,
}) => {
  const ini = join(host.dataDir, 'settings.ini');
  writeFileSync(ini, '[display]\nquality = high\n');
  await host.play('--round', '1', '--seed', '1');
  await page.setViewportSize({ width: 960, height: 540 });
  await page.addInitScript(holdFrameClock);
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.copyTexSubImage2D = () => (window.isPostProcessed = true);
  });
  await page.goto(host.ownerUrl);
  await page.waitForFunction(() => window.isPostProcessed && window.board?.view());

  await page.evaluate(() => (window.frameMs = 500));
  await page.waitForFunction(() => {
    const canvas = document.querySelector('[role=application] canvas[data-engine]');
    return canvas?.getContext('webgl2').getContextAttributes().antialias === false;
  });
  await page.evaluate(() => (window.frameMs = 16));
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Display' }).click();
  await expect(page.getByRole('radio', { name: 'Low' })).toBeChecked();
  await page.getByRole('radio', { name: 'Colour-blind' }).click();
  await expect.poll(() => readFileSync(ini, 'utf8')).toContain('colour-blind');
  expect(readFileSync(ini, 'utf8')).toContain('quality = high');
});

/** Runs in the page. At every refresh it notes each element that paints more than a quarter of the screen. */
function watchForGiants() {
  window.giants = new Set();
  const paints = (element) => {
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const isFilled = style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isPicture = element.matches('img, svg, canvas, video');
    return (hasText || isFilled || isPicture) && element.checkVisibility({ opacityProperty: true });
  };
  const sample = () => {
    for (const element of document.querySelectorAll('body *')) {
      const { width, height } = element.getBoundingClientRect();
      if (width * height <= (innerWidth * innerHeight) / 4 || !paints(element)) continue;
      const isBoard = element.closest('[role=application]') !== null;
      window.giants.add(isBoard ? 'the board' : element.cloneNode().outerHTML);
    }
    requestAnimationFrame(sample);
  };
  sample();
}

test('with fonts and images slow to load, only the board fills a quarter of the screen in a round', async ({
  page,
  stage,
}) => {
  let slowed = 0;
  await page.route(/\.(woff2?|png|jpe?g|webp|svg)$/, async (route) => {
    slowed++;
    await delay(SLOW_FILE_MS);
    await route.continue();
  });
  await page.addInitScript(watchForGiants);
  await takeOverIn(page, stage, 5);
  await page.locator('[data-offer]').first().click();
  await clickAt(
    page,
    await pieceAt(page, (await piecesOf(page)).find(({ place }) => place.on === 'board').id),
  );
  await startBattle(page);
  await button(page, /^\D?4\D?$/).click();
  await page.waitForFunction(() => window.board.view().round === 6, null, { timeout: 120_000 });
  await phaseIs(page, 'prep');
  await settled(page);

  expect(slowed).toBeGreaterThan(0);
  expect(await page.evaluate(() => [...window.giants])).toEqual(['the board']);
});
