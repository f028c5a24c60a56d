/** A guest's phone or tablet, either way up. `test/renderer/scene/tileSize.test.ts` tries the other maps in the same room. */
import chinese from '../../content/text/zh-CN/skirmish.json' with { type: 'json' };
import { BATTLE_ROOM, PLACING_ROOMS } from '../support/boardRoom.ts';
import { benchAt, freeGround, pieceAt, settled, tileAt, viewOf, wheelOf } from './board.ts';
import { coveredTiles, expectFitsPhone, faultyText, smallestTile } from './fit.ts';
import { button, phaseIs, tapAfterReading, tapTwice } from './playing.ts';
import { openSheet, tabOf } from './sheets.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';
import { getReady, hostRoom, setOutTogether, shop, tapAt } from './team.ts';

const SIDEWAYS = { width: 844, height: 390 };
const UPRIGHT = { width: 390, height: 664 };

/** Waits until the scene has drawn at that size. */
async function resize(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction(({ width, height }) => {
    const { clientWidth, clientHeight } = document.querySelector('canvas[data-engine]');
    return clientWidth === width && clientHeight === height;
  }, size);
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

async function expectFitsAtEverySize(page, where, check = async (_room) => {}) {
  for (const room of PLACING_ROOMS) {
    await resize(page, room.size);
    await expectFitsPhone(page, `${where} at ${room.size.width}×${room.size.height}`);
    await check(room);
  }
}

async function expectRoom(page, { insets, tile }, benchSlots) {
  await expect.poll(async () => (await page.evaluate(smallestTile)).width).toBeGreaterThanOrEqual(tile.width);
  expect((await page.evaluate(smallestTile)).height).toBeGreaterThanOrEqual(tile.height ?? 0);
  for (const [edge, taken] of Object.entries(await page.evaluate(() => window.board.insets())))
    expect(taken, `the HUD at the ${edge}`).toBeLessThanOrEqual(insets[edge]);
  await expect.poll(() => page.evaluate(coveredTiles, benchSlots)).toEqual([]);
}

const proceed = (page) => page.locator('main > footer button').last();

for (const locale of ['en', 'zh-CN']) {
  test(`a guest’s screens fit a phone and a tablet, from the link to the results (${locale})`, async ({
    page: ada,
    stage,
    newPlayer,
  }) => {
    test.slow();
    const { host, link } = await hostRoom(ada, stage);
    const bo = await newPlayer({ ...PHONE, locale });
    const fits = (where, check?) => expectFitsAtEverySize(bo, where, check);
    await visit(bo, link);
    await expect(bo.locator('html')).toHaveAttribute('lang', locale);
    await bo.getByRole('dialog').getByRole('textbox').fill('Bo');
    await fits('joining');
    await bo.getByRole('dialog').getByRole('textbox').press('Enter');
    await expect(bo.getByRole('log')).toBeVisible();
    await fits('the lobby');
    await tapAfterReading(proceed(bo));
    await expect(proceed(ada)).not.toHaveAttribute('data-muted');
    await proceed(ada).click();
    await phaseIs(bo, 'briefing');
    await expect(bo.getByTestId('room-code')).toHaveCount(0);
    await fits('the briefing');
    await tapAfterReading(proceed(bo));
    await button(ada, /^Choose a doctrine/).click();
    await expect(bo.locator('[data-choice]').first()).toBeVisible();
    await fits('a draft');

    host.state().draft = null;
    (await loadStaging()).beginCrowdedPrep(host.state());
    await expect(bo.locator('[data-offer]')).toHaveCount(6);
    await fits('the shop');
    for (const sheet of ['wave', 'bonds', 'team']) {
      await openSheet(bo, sheet);
      await fits(`the ${sheet}`);
    }
    await tapAfterReading(bo.locator('[data-control="teamPlan"]'));
    await expect(bo.getByRole('dialog')).toBeVisible();
    await fits('the team plan');
    await bo.keyboard.press('Escape');
    await expect(bo.getByRole('dialog')).toHaveCount(0);

    await tapAfterReading(bo.locator('[data-part]').first());
    await expect(bo.getByTestId('sheet')).toBeVisible();
    await fits('a part in hand');
    await tapAfterReading(bo.locator('[data-control="closeSheet"]'));
    await expect(bo.getByTestId('sheet')).toHaveCount(0);

    const { pieces } = host.state().seats[1];
    await tapAt(bo, await pieceAt(bo, pieces[0].id));
    await expect(bo.getByTestId('sheet')).toBeVisible();
    await fits('a machine’s card', (room) =>
      expectRoom(bo, room, host.state().ruleset.expedition.room.bench),
    );
    await tapAfterReading(bo.locator('[data-control="closeSheet"]'));

    host.runUntil((match) => match.battle?.tick >= 30);
    for (const page of [ada, bo]) await page.waitForFunction(() => window.board.frame()?.tick === 30);
    await fits('a battle');

    await test.step('on a large screen the battle folds the panels, and a button opens one', async () => {
      await expectRoom(ada, BATTLE_ROOM, 0);
      const wave = ada.getByRole('heading', { name: 'This wave' });
      await expect(wave).toBeHidden();
      await resize(ada, { width: 1280, height: 800 });
      await tabOf(ada, 'wave').click();
      await expect(wave).toBeVisible();
      await expect.poll(() => ada.evaluate(coveredTiles, 0)).toEqual([]);
      await expect.poll(() => ada.evaluate(faultyText, {})).toEqual([]);
    });

    host.runUntil((match) => match.phase === 'results');
    await phaseIs(bo, 'results');
    await expect(bo.getByRole('main')).toBeVisible();
    await fits('the results');
  });

  test(`the choice of a site fits a phone and a tablet (${locale})`, async ({ stage, newPlayer }) => {
    const host = await stage(({ startStagedHost, foughtOut, prepBeforeWarden }) =>
      startStagedHost({ run: foughtOut(prepBeforeWarden(1)) }),
    );
    const page = await newPlayer({ ...PHONE, locale });
    await visit(page, host.ownerUrl);
    await expect(page.locator('[data-prize]').first()).toBeVisible();
    await expectFitsAtEverySize(page, 'the prizes');
    await tapTwice(page.locator('[data-prize]').first());
    await expect(page.locator('[data-prize]')).toHaveCount(0);
    await expectFitsAtEverySize(page, 'the sites');
  });

  test(`a Skirmish fits a phone and a tablet (${locale})`, async ({ stage, newPlayer }) => {
    const host = await stage(({ startPacedHost, MODES_ON_ONE_SEED }) => startPacedHost(MODES_ON_ONE_SEED));
    const page = await newPlayer({ ...PHONE, locale });
    const title = locale === 'en' ? 'Skirmish' : chinese.title;
    await visit(page, host.ownerUrl);
    await button(page, new RegExp(`^${title}`)).tap();
    await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
    await expectFitsAtEverySize(page, 'the choice of armies');
    await tapAfterReading(proceed(page));
    await page.waitForFunction(() => window.board?.view()?.seats[0].pieces.length > 0);
    await expectFitsAtEverySize(page, 'the placement');
    host.runUntil((match) => !match.battle || match.battle.tick >= 9);
    await tapAfterReading(page.locator('[data-control="ready"]'));
    await page.waitForFunction(() => window.board.frame()?.tick === 9);
    await expectFitsAtEverySize(page, 'the fight');
    host.runUntil((match) => !match.battle);
    await expect(page.getByRole('table').first()).toBeVisible();
    await expectFitsAtEverySize(page, 'the report');
  });
}

/** Raw fingers. Each call states all that are down. */
async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
}

async function centreOf(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const { held, viewport, turned } of [
  { held: 'upright', viewport: UPRIGHT, turned: SIDEWAYS },
  { held: 'on its side', viewport: SIDEWAYS, turned: UPRIGHT },
]) {
  test(`a co-op round by touch alone, on a phone ${held}`, async ({ page: ada, stage, newPlayer }) => {
    const bo = await newPlayer({ ...PHONE, viewport });
    await bo.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor(options) {
          super(options);
          window.sound = this;
        }
      };
    });
    const host = await setOutTogether(ada, bo, stage);
    const touch = await fingersOn(bo);
    (await loadStaging()).beginShoppingPrep(host.state());
    const seat = host.state().seats[1];
    const offer = bo.locator('[data-offer="unit"]').first();
    const pieceOf = () => seat.pieces.find(({ kind }) => kind === 'unit');

    await test.step('a long press reads a button, and does not press it', async () => {
      await touch('touchStart', await centreOf(button(shop(bo), /^Freeze/)));
      await expect(bo.getByRole('tooltip')).toBeVisible();
      await touch('touchEnd');
    });

    await test.step('two taps buy a machine', async () => {
      await tapAfterReading(offer);
      await expect(offer).toHaveAttribute('aria-pressed', 'true');
      await tapAfterReading(offer);
      await bo.waitForFunction(() => window.board.view().seats[1].pieces.length === 1);
      expect((await viewOf(bo)).own.frozen).toBe(false);
    });

    const [tile] = await freeGround(bo);
    await test.step('the shop folds away under a drag, which goes on after the phone is turned', async () => {
      const from = await benchAt(bo, pieceOf().place.slot);
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x - 20, y: from.y - 20 });
      await expect(offer).toBeHidden();
      await resize(bo, turned);
      await expect(async () => {
        await touch('touchMove', await tileAt(bo, tile));
        expect(await bo.evaluate(() => window.board.cursor())).toEqual(tile);
      }).toPass();
      await touch('touchEnd');
      await expect(wheelOf(bo)).toBeVisible();
      await resize(bo, viewport);
      await tapAfterReading(button(wheelOf(bo), 'Face south'));
      await expect.poll(() => pieceOf().place).toEqual({ on: 'board', tile, facing: 'south' });
      await expect(offer).toBeVisible();
    });

    await test.step('a thumb pulls a sheet up, and pushes it down', async () => {
      const wave = tabOf(bo, 'wave');
      const pull = async (down) => {
        const { x, y } = await centreOf(wave);
        await touch('touchStart', { x, y: y - down / 3 });
        await touch('touchMove', { x, y: y + (down * 2) / 3 });
        await touch('touchEnd');
      };
      await pull(-40);
      await expect(bo.getByRole('heading', { name: 'Next wave' })).toBeVisible();
      await expect(offer).toBeHidden();
      await pull(40);
      await expect(wave).toHaveAttribute('aria-expanded', 'false');
    });

    await test.step('two fingers zoom and pan', async () => {
      const middle = await tileAt(bo, { x: 5, z: 3 });
      const at = (dx, dy = 0) => ({ x: middle.x + dx, y: middle.y + dy });
      const widthOfTile = async () => (await bo.evaluate(smallestTile)).width;
      const atRest = await widthOfTile();
      await touch('touchStart', at(-30), at(30));
      await touch('touchMove', at(-60), at(60));
      await expect.poll(widthOfTile).toBeGreaterThan(atRest * 1.7);
      const { y } = await tileAt(bo, { x: 5, z: 3 });
      for (let slid = 10; slid <= 50; slid += 10) await touch('touchMove', at(-60, slid), at(60, slid));
      await touch('touchEnd');
      await expect.poll(async () => (await tileAt(bo, { x: 5, z: 3 })).y).toBeGreaterThan(y + 30);
      await tapAfterReading(button(bo, 'Reset view'));
      await expect.poll(widthOfTile).toBeCloseTo(atRest);
    });

    await test.step('after a sleep the phone connects afresh, and its first touch brings the sound back', async () => {
      await bo.waitForFunction(() => window.sound?.state === 'running');
      const reconnected = bo.waitForEvent('websocket');
      await bo.evaluate(async () => {
        await window.sound.suspend();
        const now = Date.now;
        Date.now = () => now() + 60_000;
        document.dispatchEvent(new Event('visibilitychange'));
        Date.now = now;
      });
      await (await reconnected).waitForEvent('framereceived');
      await expect(bo.getByText(/^The link to the host is lost/)).toHaveCount(0);
      await tapAt(bo, await tileAt(bo, (await freeGround(bo)).at(-1)));
      await bo.waitForFunction(() => window.sound.state === 'running');
    });

    await test.step('he gives an order in the battle, and the next shop opens', async () => {
      host.runUntil((match) => !match.battle || match.battle.tick >= 9);
      for (const [index, page] of [ada, bo].entries()) await getReady(host, page, index);
      await bo.waitForFunction(() => window.board.frame()?.tick === 9);
      await settled(bo);
      const order = bo.locator('[data-order="barrage"]');
      await tapAfterReading(order);
      await expect(order).toHaveAttribute('aria-pressed', 'true');
      await tapAt(bo, await pieceAt(bo, pieceOf().id));
      const aim = (await freeGround(bo)).find(
        ({ x, z }) => Math.abs(x - tile.x) + Math.abs(z - tile.z) === 3,
      );
      await tapAt(bo, await tileAt(bo, aim));
      await expect.poll(() => bo.evaluate(() => window.board.cursor())).toEqual(aim);
      await tapAt(bo, await tileAt(bo, aim));
      await expect(order).toHaveAttribute('aria-pressed', 'false');

      host.runUntil((match) => !match.battle);
      await bo.waitForFunction(() => window.board.view().round === 2);
      await expect(tabOf(bo, 'shop')).toHaveAttribute('aria-expanded', 'true');
    });
  });
}
