/** Each button that creates, deletes, spends or confirms is double-clicked, and does its work once. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  benchAt,
  clickAt,
  drag,
  frameOf,
  freeGround,
  held,
  pieceAt,
  pieceOf,
  piecesOf,
  sitDown,
  tileAt,
  viewOf,
} from './board.ts';
import { phaseIs } from './playing.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';
import { getReady, setOutTogether } from './team.ts';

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

/** Gives the names of the files that the page has saved so far. */
function downloadsOf(page) {
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  return names;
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
  await twice(page, 'Undo');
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

test('one refit is made, named and taken off, and one part is scrapped', async ({ page, stage }) => {
  const { run, twoSlots } = (await loadStaging()).prepBeforeSalvage();
  await sitDown(page, await stage(({ startStagedHost }) => startStagedHost({ run })));
  const part = page.locator(`[data-part="${twoSlots.part}"]`);
  const machine = () => pieceOf(page, twoSlots.unit);
  const { own, seats } = await viewOf(page);

  await part.dblclick();
  await clickAt(page, await pieceAt(page, twoSlots.unit), { clickCount: 2 });
  await twice(page, 'Refit');
  await untilAnswered(page);
  expect((await machine()).refits).toEqual([{ part: twoSlots.part, slot: twoSlots.slots[0] }]);
  await expect(page.getByTestId('sheet')).toHaveCount(0);

  await clickAt(page, await pieceAt(page, twoSlots.unit));
  await twice(page, 'Name');
  await page.getByRole('textbox', { name: 'Name this machine' }).fill('Rex');
  await twice(page, 'Save name');
  await twice(page, /^Take off/);
  await untilAnswered(page);
  expect(await machine()).toMatchObject({ name: 'Rex', refits: [] });

  await part.dblclick();
  await twice(page, /^Scrap/);
  await untilAnswered(page);
  const scrapped = seats[0].rack.find(({ of }) => of === twoSlots.part);
  expect(await creditsOf(page)).toBe(seats[0].credits + own.sellValues[scrapped.id]);
  await expect(page.locator('[data-part]')).toHaveCount(seats[0].rack.length - 1);
});

test('one merge reward is taken, and one item is replaced', async ({ page, stage }) => {
  const host = await stage(({ startStagedHost, prepWithRewardsAndFullMachine }) =>
    startStagedHost(prepWithRewardsAndFullMachine()),
  );
  await sitDown(page, host);
  const before = await piecesOf(page);
  await page.locator('[data-offer]').first().dblclick();
  await expect.poll(() => piecesOf(page)).toHaveLength(before.length + 1);
  await twice(page, 'Back to the shop');
  await untilAnswered(page);
  expect(await piecesOf(page)).toHaveLength(before.length + 1);
  await expect(button(page, 'Claim reward')).toBeVisible();

  const item = before.find(({ kind }) => kind === 'item');
  const wearer = before.find(({ items }) => items?.length > 0);
  await drag(page, await benchAt(page, item.place.slot), await pieceAt(page, wearer.id));
  await expect(page.getByRole('heading', { name: /replaces which item/ })).toBeVisible();
  const credits = await creditsOf(page);
  await twice(region(page, 'Shop'), /Rank 1/);
  await untilAnswered(page);
  const worn = (await pieceOf(page, wearer.id)).items.map(({ part }) => part);
  expect(new Set(worn)).toEqual(new Set([item.of, ...wearer.items.slice(1).map(({ part }) => part)]));
  expect(await creditsOf(page)).toBe(credits);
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
  // On some seeds the first doctrine brings earthworks, which would take the click on the bench.
  await ada.getByRole('textbox', { name: 'Seed' }).fill('1');
  await ada.getByRole('textbox', { name: 'Seed' }).press('Enter');
  const link = await ada.getByTestId('room-link').textContent();
  const bo = await newPlayer();
  await visit(bo, link);
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await twice(bo, 'Join');
  await expect(button(ada, 'Add a bot')).toHaveCount(2);
  await twice(ada, 'Add a bot');
  await expect(button(ada, 'Remove')).toHaveCount(1);
  await twice(ada, 'Add a bot');
  await expect(button(ada, 'Remove')).toHaveCount(2);
  await twice(ada, 'Remove');
  await expect(button(ada, 'Remove')).toHaveCount(1);
  await twice(ada, 'Kick');
  await expect(button(ada, AGAIN)).toBeVisible();
  await bo.getByRole('textbox', { name: 'Message' }).fill('Hello');
  await twice(bo, 'Send');
  await twice(bo, 'Ready');
  await expect(button(bo, 'Not ready')).toBeVisible();
  // Kick is still armed, and shrinks under this press.
  await twice(ada, 'Make leader');
  await expect(button(bo, 'Set out')).toBeVisible();
  await twice(bo, 'Make leader');
  await expect(button(ada, 'Set out')).toBeVisible();
  await expect(ada.getByText('Hello')).toHaveCount(1);
  await twice(ada, 'Set out');
  for (const page of [ada, bo]) await twice(page, /^Choose a doctrine/);
  expect(host.state().seed).toBe('1');
  expect(host.state().seats).toHaveLength(3);
  expect((await (await fetch(`${host.url}api/rooms`)).json()).rooms).toHaveLength(1);

  await phaseIs(ada, 'doctrine');
  const [first, next] = host.state().draft.order.filter((seat) => seat < 2);
  await twice([ada, bo][first], 'Choose later');
  await expect.poll(() => host.state().draft.order[0]).toBe(next);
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
  await visit(bo, link);
  await twice(bo, 'Watch');
  await twice(ada, 'Hand to Bo');
  await expect(region(bo, 'Shop')).toBeVisible();
  await expect(button(ada, 'Close seat')).toHaveCount(1);
  await expect(button(ada, AGAIN)).toHaveCount(0);
  await confirmTwice(ada, 'Kick');
  await expect(bo.getByText('The leader removed you from the room.')).toBeVisible();
  await expect(button(ada, 'Close seat')).toHaveCount(2);
  await confirmTwice(ada, 'Close seat');
  await expect.poll(() => host.state().seats.filter(({ closed }) => closed)).toHaveLength(1);
});

test('a trade, a wish, a gift and a reserve are each made once', async ({ page: ada, stage, newPlayer }) => {
  const bo = await newPlayer();
  const host = await setOutTogether(ada, bo, stage);
  const match = host.state();
  (await loadStaging()).beginUnevenPrep(match);
  const plan = (page) => page.getByRole('dialog');
  const tab = (page, name) => page.getByRole('radio', { name }).click();
  async function leaves(page, name, trades) {
    await twice(plan(page), name);
    await expect.poll(() => match.trades).toMatchObject(trades);
  }
  for (const page of [ada, bo]) await twice(page, /^Team plan/);

  await test.step('the button that takes a press’s place does not undo it', async () => {
    await leaves(bo, 'Offer', [{ from: 1, to: null }]);
    await leaves(bo, 'Withdraw', []);
    await expect(button(bo, 'Withdraw')).toHaveCount(0);
    await leaves(bo, 'Offer', [{ from: 1, to: null }]);
    await leaves(ada, 'Decline', [{ to: null, declines: [{ seat: 0 }] }]);
    await leaves(ada, 'Take', [{ to: 0 }]);
    await twice(plan(ada), 'Close');
    await getReady(host, ada, 0);
    await leaves(bo, 'Call off', [{ cancelledBy: 1 }]);
    await leaves(bo, 'Keep the trade', [{ cancelledBy: null }]);
    await leaves(bo, 'Call off', [{ cancelledBy: 1 }]);
    await twice(ada, 'Agree');
    await expect.poll(() => match.trades).toEqual([]);
    await twice(ada, /^Not ready/);
  });

  await test.step('a double click on a teammate’s name in the shop is its two taps', async () => {
    await tab(bo, 'Wishes');
    await twice(region(bo, 'Ask for'), /^Ask the team/);
    await expect(button(ada, 'Buy for Bo').first()).toBeVisible();
    const { own, seats } = await viewOf(ada);
    await twice(ada, 'Buy for Bo');
    await untilAnswered(ada);
    expect(await creditsOf(ada)).toBe(seats[0].credits - own.offers[0].price);
    expect(match.seats[1].pieces).toHaveLength(2);
    await twice(plan(bo), 'Close');
  });

  await test.step('a double click on the reserve’s tile does not choose its facing', async () => {
    const [tile] = await freeGround(ada);
    await clickAt(ada, await pieceAt(ada, match.seats[0].pieces[0].id));
    await twice(ada, 'Make it my reserve');
    await clickAt(ada, await tileAt(ada, tile), { clickCount: 2 });
    await twice(ada, 'Face north');
    await expect.poll(() => match.seats[0].reserve).toMatchObject({ tile, facing: 'north' });
  });

  for (const [seat, page] of [ada, bo].entries()) await getReady(host, page, seat);
  const [force] = match.battle.fields[0].forces;
  const points = force.commandPoints;
  await twice(ada, /^Send reserve/);
  await twice(ada, '2×');
  await expect.poll(() => match.speed).toBe(2);
  expect(force.commandPoints).toBe(points - 1);
  await expect(ada.getByRole('alert')).toHaveCount(0);
});

test('the Workshop makes one of each, and a deletion is asked for and can be undone', async ({
  page,
  host,
}) => {
  await host.dedicate();
  await visit(page, host.url);
  const downloads = downloadsOf(page);
  await twice(page, /^Workshop/);
  async function copyAndDelete(start, shelf) {
    const cards = region(page, shelf).locator('[data-picture]');
    await twice(page, start);
    await twice(page, 'Duplicate');
    await twice(page, 'Export');
    const code = await page.getByRole('textbox', { name: 'Code' }).inputValue();
    await twice(page.getByRole('dialog'), /^Save/);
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
  expect(downloads).toHaveLength(2);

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

test('a design that cannot be used is not deleted unasked', async ({ page, host }) => {
  const blueprint = { chassis: { part: 'unheard-of', level: 1 }, parts: [] };
  const data = ['a', 'b'].map((id) => ({ id, design: { name: id, paint: 'anvil', blueprint } }));
  writeFileSync(
    join(host.dataDir, 'designs.json'),
    JSON.stringify({ format: 'last-plateau/designs', version: 1, data }),
  );
  await host.play();
  await visit(page, host.ownerUrl);
  await twice(page, /^Workshop/);
  await twice(page, 'a');
  await confirmTwice(page, 'Delete');
  await expect(page.getByText('Cannot be used')).toHaveCount(1);
});

test('a Skirmish for two is hosted, fought again and left once', async ({ page: ada, stage, newPlayer }) => {
  const host = await stage(({ startPacedHost }) => startPacedHost());
  host.runUntil(({ phase }) => phase === 'prep');
  const bo = await newPlayer();
  await visit(ada, host.ownerUrl);
  await twice(ada, /^Skirmish/);
  await twice(ada, 'Host for a friend');
  await visit(bo, await ada.getByTestId('room-link').textContent());
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await twice(bo, 'Join');
  await twice(bo, 'Build an army');
  await twice(bo, 'Militia');
  await twice(bo, 'Use this army');
  await twice(bo, 'Ready');
  await expect(button(bo, 'Not ready')).toBeVisible();
  await twice(ada, 'Set out');
  expect((await (await fetch(`${host.url}api/rooms`)).json()).rooms).toHaveLength(1);
  async function fight() {
    for (const page of [ada, bo]) {
      await expect(button(page, 'Change army')).toBeEnabled();
      await twice(page, /^Ready/);
    }
  }
  await fight();
  await twice(ada, 'Rematch');
  await twice(bo, 'Accept rematch');
  await fight();
  await expect(button(ada, 'Rematch')).toBeVisible();
  expect((await viewOf(ada)).bout).toBe(2);
  await twice(ada, 'Back to the lobby');
  await expect(button(ada, 'Set out')).toBeVisible();
  await twice(bo, 'Leave');
  await expect(button(bo, /^Play together/)).toBeVisible();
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
  const downloads = downloadsOf(page);
  await twice(page, 'Save replay');
  await expect.poll(() => downloads).toHaveLength(1);
  await confirmTwice(page, 'Delete');
  await expect(button(page, 'Watch')).toHaveCount(0);
  await twice(page, 'Undo');
  await expect(button(page, 'Watch')).toHaveCount(1);
  expect(downloads).toHaveLength(1);
});

for (const again of ['New run', 'Same seed again'])
  test(`${again} makes one run`, async ({ page, stage }) => {
    const host = await stage(({ startStagedHost, prepOf }) => {
      const { run } = prepOf(3);
      Object.assign(run.seats[0], { life: 1, pieces: [] });
      return startStagedHost({ run });
    });
    await sitDown(page, host);
    await twice(page, /^Ready/);
    await twice(page, /^Ready anyway/);
    await twice(page, 'Skip');
    await twice(page, again);
    await phaseIs(page, 'briefing');
    await twice(page, /^Choose a doctrine/);
    await phaseIs(page, 'doctrine');
    await expect
      .poll(() => readdirSync(join(host.dataDir, 'runs')).filter((file) => file.endsWith('.json')))
      .toHaveLength(1);
  });

test('the ladder’s next fight is begun once, and left once', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await twice(page, /^Skirmish/);
  await twice(region(page, 'Your army'), /Titans/);
  await twice(page, 'Fight Militia');
  await twice(page, /^Ready/);
  await twice(page, 'Skip');
  await twice(page, /^Next: /);
  await phaseIs(page, 'prep');
  const runs = () => readdirSync(join(host.dataDir, 'runs')).filter((file) => file.endsWith('.json'));
  await expect.poll(runs).toHaveLength(1);
  await twice(page, 'Menu');
  await twice(page, 'Leave the Skirmish');
  await expect.poll(runs).toHaveLength(0);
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
