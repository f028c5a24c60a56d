/** Each button that creates, deletes, spends or confirms is double-clicked, and does its work once. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  benchAt,
  clickAt,
  frameOf,
  freeGround,
  held,
  pieceAt,
  piecesOf,
  sitDown,
  tileAt,
  viewOf,
} from './board.ts';
import { phaseIs } from './playing.ts';
import { expect, PHONE, test, visit } from './support/fixtures.ts';

const AGAIN = 'Tap again to confirm';

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const twice = (within, name) => button(within, name).first().dblclick();
const creditsOf = async (page) => (await viewOf(page)).seats[0].credits;

/** The first double click may only ask. The second confirms, and presses nothing that then comes up. */
async function confirmTwice(within, name) {
  await twice(within, name);
  await expect(button(within, AGAIN)).toBeVisible();
  await twice(within, AGAIN);
}

/** Commands are answered in order, so by then a second one would have been applied. */
async function untilAnswered(page) {
  const { frozen } = (await viewOf(page)).own;
  await twice(page, /^(Freeze|Frozen)/);
  await page.waitForFunction((was) => window.board.view().own.frozen !== was, frozen);
}

async function saveAndLeave(page) {
  await page.waitForFunction(() => window.board?.view());
  await twice(page, 'Menu');
  await twice(page, 'Save and leave');
  await expect(button(page, /^Quick start/)).toBeVisible();
}

test('the title starts one run at a time, and a saved run is not deleted or abandoned unasked', async ({
  page,
  host,
}) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await twice(page, /^Learn to play/);
  await saveAndLeave(page);
  await twice(page, /^Quick start/);
  await saveAndLeave(page);
  await twice(page, /^New expedition/);
  await twice(page, 'Set out');

  await test.step('a double click on a card is its two taps', async () => {
    await twice(page, /^Choose a doctrine/);
    await phaseIs(page, 'doctrine');
    await expect(page.locator('[data-armed]')).toHaveCount(0);
    await page.locator('[data-choice]').first().dblclick();
    await phaseIs(page, 'prep');
    await saveAndLeave(page);
  });

  const runs = button(page.getByRole('dialog'), 'Continue');
  await twice(page, 'Saved runs');
  await expect(runs).toHaveCount(3);
  await confirmTwice(page, 'Delete');
  await expect(runs).toHaveCount(2);

  await twice(page.getByRole('dialog'), 'Continue');
  await page.waitForFunction(() => window.board?.view());
  await twice(page, 'Menu');
  await confirmTwice(page, 'Abandon the run');
  await expect(button(page, /^Continue/)).toBeVisible();
  await expect
    .poll(() => readdirSync(join(host.dataDir, 'runs')).filter((file) => file.endsWith('.json')))
    .toHaveLength(1);
});

test('the shop spends once, Ready stops at its warning, and an order is given once', async ({
  page,
  stage,
}) => {
  const host = await stage(({ startStagedHost, prepWithWalker }) => {
    const begun = prepWithWalker();
    begun.run.seats[0].credits = 60;
    return startStagedHost({ run: begun.run });
  });
  await sitDown(page, host);
  async function spends(press, priceOf) {
    const before = await viewOf(page);
    await press();
    await expect.poll(() => creditsOf(page)).not.toBe(before.seats[0].credits);
    await untilAnswered(page);
    expect(await creditsOf(page)).toBe(before.seats[0].credits - priceOf(before.own));
  }
  const buy = (kind) =>
    spends(
      () => page.locator(`[data-offer="${kind}"]`).first().dblclick(),
      ({ offers }) => offers.find((offer) => offer?.kind === kind).price,
    );

  await spends(
    () => twice(page, /^Reroll/),
    (own) => own.rerollCost,
  );
  await spends(
    () => twice(page, /^Upgrade/),
    (own) => own.upgradeCost,
  );
  await buy('item');
  const piece = (await piecesOf(page)).find(({ place }) => place.on === 'bench');
  await clickAt(page, await benchAt(page, piece.place.slot));
  await spends(
    () => twice(page, /^Sell/),
    (own) => -own.sellValues[piece.id],
  );

  await test.step('with one tap to buy, too', async () => {
    await twice(page, 'Menu');
    await twice(page, 'Settings');
    await page
      .getByRole('radiogroup', { name: 'Buy with one tap' })
      .getByRole('radio', { name: 'On' })
      .click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await spends(
      () => twice(page, /^Upgrade/),
      (own) => own.upgradeCost,
    );
    await buy('unit');
  });

  const ground = await freeGround(page);
  await twice(page, /^Ready/);
  await untilAnswered(page);
  expect((await viewOf(page)).phase).toBe('prep');
  await twice(page, /^Ready anyway/);
  await page.waitForFunction(() => window.board.frame());

  await page.locator('[data-order="barrage"]').dblclick();
  await held(page);
  const { units } = await frameOf(page);
  const caster = units.find(({ look }) => look.kind === 'machine');
  const aim = ground.find(({ x, z }) => Math.abs(caster.tileX - x) + Math.abs(caster.tileZ - z) === 3);
  await clickAt(page, await pieceAt(page, caster.piece));
  await page.evaluate(() => {
    window.mostMarks = 0;
    window.board.onFrame(({ marks }) => {
      window.mostMarks = Math.max(window.mostMarks, marks.filter(({ side }) => side === 0).length);
    });
  });
  await clickAt(page, await tileAt(page, aim), { clickCount: 2 });
  await page.waitForFunction(() => window.mostMarks > 0);
  await twice(page, 'Pause');
  await held(page);
  expect(await page.evaluate(() => window.mostMarks)).toBe(1);
});

test('one earthwork is built', async ({ page, stage }) => {
  const host = await stage(({ startStagedHost, prepOf }) => {
    const { run } = prepOf(3);
    run.seats[0].earthworks = ['perch', 'obstacle'];
    return startStagedHost({ run });
  });
  await sitDown(page, host);
  await clickAt(page, await tileAt(page, (await freeGround(page)).at(-1)), { clickCount: 2 });
  await untilAnswered(page);
  expect((await viewOf(page)).own.earthworks).toEqual(['obstacle']);
});

test('a room is opened, filled, left and given to once', async ({ page: ada, stage, newPlayer }) => {
  const host = await stage(({ startPacedHost }) => startPacedHost());
  await visit(ada, host.ownerUrl);
  await twice(ada, /^Play together/);
  await twice(ada, 'Host a room');
  const link = await ada.getByTestId('room-link').textContent();
  const bo = await newPlayer();
  await visit(bo, link);
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await twice(bo, 'Join');
  await expect(button(ada, 'Add a bot')).toHaveCount(2);
  await twice(ada, 'Add a bot');
  await twice(ada, 'Add a bot');
  await expect(button(ada, 'Remove')).toHaveCount(2);
  await twice(ada, 'Remove');
  await twice(ada, 'Kick');
  await expect(button(ada, AGAIN)).toBeVisible();
  await twice(bo, 'Ready');
  await expect(button(bo, 'Not ready')).toBeVisible();
  await twice(ada, 'Set out');
  for (const page of [ada, bo]) await twice(page, /^Choose a doctrine/);
  expect(host.state().seats).toHaveLength(3);
  expect((await (await fetch(`${host.url}api/rooms`)).json()).rooms).toHaveLength(1);

  await phaseIs(ada, 'doctrine');
  while (host.state().draft) {
    const [picker] = host.state().draft.order;
    const page = [ada, bo][picker];
    if (page) {
      await page.waitForFunction((seat) => window.board.view().draft.order[0] === seat, picker);
      await page.locator('[data-choice]:enabled').first().click();
      await twice(page, /^Confirm/);
    }
    await expect.poll(() => host.state().draft?.order[0]).not.toBe(picker);
  }

  const unitsOf = (seat) => host.state().seats[seat].pieces.filter(({ kind }) => kind === 'unit');
  const [mine, theirs] = [unitsOf(0).length, unitsOf(1).length];
  await ada.locator('[data-offer="unit"]').first().dblclick();
  await expect.poll(() => unitsOf(0)).toHaveLength(mine + 1);
  await untilAnswered(ada);
  await clickAt(ada, await benchAt(ada, unitsOf(0).at(-1).place.slot));
  await twice(ada, 'Give');
  await twice(ada.getByRole('dialog'), /Bo$/);
  await untilAnswered(ada);
  expect([unitsOf(0).length, unitsOf(1).length]).toEqual([mine, theirs + 1]);

  await twice(bo, 'Menu');
  await confirmTwice(bo, 'Give up my seat');
  await expect(button(bo, /^Play together/)).toBeVisible();
  await twice(ada, 'Menu');
  await twice(ada, 'Room and seats');
  await confirmTwice(ada, 'Close seat');
  await expect.poll(() => host.state().seats.filter(({ closed }) => closed)).toHaveLength(1);
});

test('the Workshop makes one of each, and a deletion is asked for and can be undone', async ({
  page,
  host,
}) => {
  await host.dedicate();
  await visit(page, host.url);
  await twice(page, /^Workshop/);
  async function copyAndDelete(start, shelf) {
    const cards = region(page, shelf).locator('[data-picture]');
    await twice(page, start);
    await twice(page, 'Duplicate');
    await twice(page, 'Export');
    const code = await page.getByRole('textbox', { name: 'Code' }).inputValue();
    await twice(page, 'Close');
    await twice(page, 'Back');
    await expect(cards).toHaveCount(2);
    await twice(page, 'Import');
    await page.getByRole('textbox', { name: 'Code' }).fill(code);
    await twice(page, 'Import code');
    await confirmTwice(page, 'Delete');
    await expect(cards).toHaveCount(2);
    await twice(region(page, shelf), 'Undo');
    await expect(cards).toHaveCount(3);
  }
  await page.getByRole('radio', { name: 'From a recruit' }).click();
  await copyAndDelete('Ingot', 'Your machines');
  await page.getByRole('radio', { name: 'Armies' }).click();
  await copyAndDelete('Militia', 'Your armies');

  await test.step('so does an army’s editor', async () => {
    const units = button(page, /^Column .*facing/);
    await twice(page, 'Empty field');
    await button(region(page, 'Add a unit'), 'Ingot').first().click();
    await twice(page, 'Add another');
    await expect(units).toHaveCount(2);
    await twice(page, 'Edit unit');
    await twice(page, 'Keep as a design');
    await twice(page, 'Back');
    await twice(page, 'Remove');
    await expect(units).toHaveCount(1);
    await expect(region(page, 'Add a unit').locator('[data-picture]')).toHaveCount(4);
  });

  await test.step('a held Enter does not confirm', async () => {
    await button(page, 'Delete').focus();
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(button(page, AGAIN)).toBeVisible();
  });
});

test('a Skirmish is begun once, and its replay is not deleted unasked', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await twice(page, /^Skirmish/);
  await twice(page, 'Fight Militia');
  await twice(page, /^Ready/);
  await twice(page, 'Skip');
  await twice(page, /^Rematch/);
  await twice(page, /^Ready/);
  await twice(page, 'Skip');
  await twice(page, 'Choose armies');
  await twice(page, /^Back/);
  await expect(button(page, /^Continue/)).toBeHidden();

  await twice(page, 'Replays');
  await expect(button(page, 'Watch')).toHaveCount(1);
  await confirmTwice(page, 'Delete');
  await expect(button(page, 'Watch')).toHaveCount(0);
  await twice(page, 'Undo');
  await expect(button(page, 'Watch')).toHaveCount(1);
});

test('New run makes one run', async ({ page, stage }) => {
  const host = await stage(({ startStagedHost, prepOf }) => {
    const { run } = prepOf(3);
    Object.assign(run.seats[0], { life: 1, pieces: [] });
    return startStagedHost({ run });
  });
  await sitDown(page, host);
  await twice(page, /^Ready/);
  await twice(page, /^Ready anyway/);
  await twice(page, 'Skip');
  await twice(page, 'New run');
  await phaseIs(page, 'briefing');
  await twice(page, /^Choose a doctrine/);
  await phaseIs(page, 'doctrine');
  await expect
    .poll(() => readdirSync(join(host.dataDir, 'runs')).filter((file) => file.endsWith('.json')))
    .toHaveLength(1);
});

test('a double tap on a phone does not pass a confirmation', async ({ host, newPlayer }) => {
  await host.dedicate();
  const phone = await newPlayer(PHONE);
  await visit(phone, host.url);
  await button(phone, /^Workshop/).tap();
  await button(phone, 'Tortoise').tap();
  const { x, y, width, height } = await button(phone, 'Delete').boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  // Each touch states its time, so that a busy computer does not slow the gesture.
  const input = await phone.context().newCDPSession(phone);
  const start = Date.now() / 1000;
  for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const timestamp = start + step * 0.06;
    await input.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: step % 2 ? [] : touchPoints,
    });
  }
  await expect(button(phone, AGAIN)).toBeVisible();
  await button(phone, 'Back').tap();
  await expect(button(region(phone, 'Your machines'), 'Tortoise')).toBeVisible();
});
