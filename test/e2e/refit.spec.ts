import {
  clickAt,
  pieceAt,
  pieceOf,
  piecesOf,
  settled,
  sitDown,
  startBattle,
  viewOf,
  walkCursor,
} from './board.ts';
import { button, phaseIs, skipBattle, tapAfterReading } from './playing.ts';
import { expect, loadStaging, PHONE, test } from './support/fixtures.ts';

const NAME = 'R2 <b>fxq</b>';

const racked = (page, { part }) =>
  page.getByRole('region', { name: 'Rack' }).locator(`[data-part="${part}"]`);
const refitsOf = async (page, { unit }) => (await pieceOf(page, unit)).refits.map(({ part }) => part);
const comparison = (page) => page.getByTestId('sheet').getByRole('table');
const tapAt = (page, { x, y }) => page.touchscreen.tap(x, y);

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function begin(page, stage) {
  const { run, ...parts } = (await loadStaging()).prepBeforeSalvage();
  await sitDown(page, await stage(({ startStagedHost }) => startStagedHost({ run })));
  await expect(racked(page, parts.plain)).toBeVisible();
  return parts;
}

test('a player salvages, refits by mouse, touch and keyboard, and keeps the named machine', async ({
  newPlayer,
  stage,
}) => {
  const page = await newPlayer({ hasTouch: true });
  const { salvaged, plain, twoSlots } = await begin(page, stage);
  const hint = page.locator('[data-coach-hint="refit"]');

  await test.step('the coach points at the rack once, and a battle adds a part to it', async () => {
    await expect(hint).toBeVisible();
    await expect(racked(page, salvaged)).toHaveCount(0);
    await startBattle(page);
    await skipBattle(page);
    await expect(racked(page, salvaged)).toBeVisible();
    await expect(hint).toHaveCount(0);
  });

  await test.step('a mouse sees before and after, and drops', async () => {
    const to = await pieceAt(page, salvaged.unit);
    await racked(page, salvaged).hover();
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await expect(comparison(page)).toContainText('Spare power');
    await page.mouse.up();
    await expect.poll(() => refitsOf(page, salvaged)).toEqual([salvaged.part]);
    await expect(racked(page, salvaged)).toHaveCount(0);
  });

  await test.step('a finger taps the machine twice, and Undo takes it back', async () => {
    await racked(page, plain).tap();
    await tapAt(page, await pieceAt(page, plain.unit));
    await expect(button(page, /^Refit$/)).toBeEnabled();
    expect(await refitsOf(page, plain)).toEqual([]);
    await tapAt(page, await pieceAt(page, plain.unit));
    await expect.poll(() => refitsOf(page, plain)).toEqual([plain.part]);
    await page.keyboard.press('Control+z');
    await expect(racked(page, plain)).toBeVisible();
    expect(await refitsOf(page, plain)).toEqual([]);
  });

  await test.step('the keyboard picks the part, the machine and the second slot', async () => {
    await page.keyboard.press('p');
    await expect(racked(page, twoSlots)).toHaveAttribute('aria-pressed', 'true');
    // The cursor appears on the bench's first slot, below the board's last row.
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    await walkCursor(page, (await pieceOf(page, twoSlots.unit)).place.tile);
    await expect(comparison(page)).toBeVisible();
    await page.keyboard.press('2');
    await expect(button(page, /^Refit$/)).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect
      .poll(async () => (await pieceOf(page, twoSlots.unit)).refits)
      .toEqual([{ part: twoSlots.part, slot: twoSlots.slots[1] }]);
  });

  await test.step('its name is text, and typing it presses no hotkey', async () => {
    const before = (await viewOf(page)).own;
    await clickAt(page, await pieceAt(page, salvaged.unit));
    await button(page, /^Name$/).click();
    await expect(page.getByRole('textbox', { name: 'Name this machine' })).toBeFocused();
    await page.keyboard.type(NAME);
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('sheet').getByRole('heading', { level: 2 })).toHaveText(NAME);
    expect((await viewOf(page)).own).toEqual(before);
    await button(page, 'Close').click();
  });

  await test.step('the run is lost with an empty board, and the machine is in the Workshop', async () => {
    for (const { id, kind, place } of await piecesOf(page)) {
      if (kind !== 'unit' || place.on !== 'board') continue;
      await clickAt(page, await pieceAt(page, id), { button: 'right' });
      await button(page, /^To bench/).click();
      await expect.poll(async () => (await pieceOf(page, id)).place.on).toBe('bench');
      await button(page, 'Close').click();
    }
    await startBattle(page);
    await skipBattle(page);
    await phaseIs(page, 'results');
    await button(page, `Keep ${NAME} as a design`).dblclick();
    await expect(button(page, `${NAME} is in the Workshop`)).toBeVisible();
    await button(page, 'Title screen').click();
    await button(page, /^Workshop/).click();
    const kept = button(page.getByRole('region', { name: 'Your machines' }), NAME);
    await expect(kept).toHaveCount(1);
    await kept.click();
    await expect(page.getByRole('listitem').filter({ hasText: salvaged.name }).first()).toBeVisible();
  });
});

test('on a phone a finger drags a part onto a machine, takes it off, and drags it to be scrapped', async ({
  newPlayer,
  stage,
}) => {
  const page = await newPlayer(PHONE);
  const { plain } = await begin(page, stage);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });

  const machine = await pieceAt(page, plain.unit);
  await touch('touchStart', await centreOf(racked(page, plain)));
  await touch('touchMove', machine);
  // The shop has folded away, and the board has grown.
  await expect(page.getByText('Drop here to scrap')).toBeVisible();
  await touch('touchMove', await pieceAt(page, plain.unit));
  await expect(comparison(page)).toBeVisible();
  await touch('touchEnd');
  await expect.poll(() => refitsOf(page, plain)).toEqual([plain.part]);

  await tapAt(page, await pieceAt(page, plain.unit));
  await tapAfterReading(button(page, `Take off ${plain.name}`));
  await tapAfterReading(button(page.getByTestId('sheet'), 'Close'));
  await expect(racked(page, plain)).toBeVisible();
  expect(await refitsOf(page, plain)).toEqual([]);

  await settled(page);
  const { credits } = (await viewOf(page)).seats[0];
  await touch('touchStart', await centreOf(racked(page, plain)));
  await touch('touchMove', machine);
  await touch('touchMove', await centreOf(page.getByText('Drop here to scrap')));
  await expect(comparison(page)).toHaveCount(0);
  await touch('touchEnd');
  await expect(racked(page, plain)).toHaveCount(0);
  expect((await viewOf(page)).seats[0].credits).toBeGreaterThan(credits);
});
