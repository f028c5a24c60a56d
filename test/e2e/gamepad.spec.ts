import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { frameOf, freeGround, held, pieceOf, settled, viewOf, wheelOf } from './board.ts';
import { plugIn } from './gamepad.ts';
import { button, phaseIs } from './playing.ts';
import { expect, loadStaging, test, visit } from './support/fixtures.ts';
import { journalsIn } from './support/hostProcess.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const hints = (page) => page.getByTestId('pad-hints');
const boardOf = (page) => page.getByRole('application');

async function sitDownWithPad(page, host) {
  await visit(page, host.ownerUrl);
  await expect(button(page, /^Settings/)).toBeVisible();
  return plugIn(page);
}

test('a gamepad alone plays from the title through a refit and a round to the choice of a site', async ({
  page,
  stage,
}) => {
  const staging = await loadStaging();
  const { run, benched, refit } = staging.prepForGamepad();
  const host = await stage(() => staging.startPacedHost(staging.modesStartingAt(run)));
  let pad = await sitDownWithPad(page, host);
  await pad.choose(button(page, /^Quick start/));
  await phaseIs(page, 'prep');
  await settled(page);

  await test.step('a machine goes from the bench to a tile, and a stick turns it', async () => {
    const [tile] = await freeGround(page);
    await pad.reach(boardOf(page));
    await expect(hints(page)).toContainText('Camera');
    await pad.press('A');
    await pad.walkTo(tile);
    await pad.press('A');
    await expect(wheelOf(page)).toBeVisible();
    await pad.tiltRight('down');
    await pad.press('A');
    await expect
      .poll(async () => (await pieceOf(page, benched)).place)
      .toEqual({ on: 'board', tile, facing: 'south' });
  });

  await test.step('a part from the rack takes the focus to the board, and is fitted', async () => {
    await pad.choose(page.locator(`[data-part="${refit.part}"]`));
    await expect(boardOf(page)).toBeFocused();
    await pad.walkTo((await pieceOf(page, refit.unit)).place.tile);
    await expect(page.getByTestId('sheet').getByRole('table')).toBeVisible();
    await pad.press('A');
    await expect
      .poll(async () => (await pieceOf(page, refit.unit)).refits)
      .toEqual([{ part: refit.part, slot: refit.slots[0] }]);
  });

  await test.step('a card is bought with two presses, and the focus stays in the shop', async () => {
    const card = page.locator('[data-offer]').first();
    await pad.choose(card);
    await expect(card).toContainText('Press again');
    await pad.press('A');
    await page.waitForFunction(() => window.board.view().own.offers[0] === null);
    await expect(page.locator('[data-offer]').first()).toBeFocused();
  });

  await test.step('Ready shows its button, and warns once of the credits', async () => {
    await expect(button(page, /^Ready/).locator('kbd')).toHaveText('Y');
    await pad.press('Y');
    await expect(button(page, /^Ready anyway/)).toBeVisible();
    await pad.press('Y');
    await page.waitForFunction(() => window.board.frame());
  });

  await test.step('an order is aimed with the tile cursor', async () => {
    await expect(page.locator('[data-order="move"] kbd')).toHaveText('X');
    await pad.press('X');
    await held(page);
    const { unit, goal } = staging.moveIn(run.seats[0].layout, await frameOf(page));
    await pad.walkTo({ x: unit.tileX, z: unit.tileZ });
    await pad.press('A');
    await pad.walkTo(goal);
    await pad.press('A');
    await expect
      .poll(() => journalsIn(host.dataDir))
      .toContain(JSON.stringify({ type: 'orderMove', unit: unit.id, to: goal }));
    await expect(button(page, 'Pause')).toBeVisible();
  });

  await test.step('the right stick moves the camera, and its button resets it', async () => {
    await pad.tiltRight('right', 5);
    await expect(hints(page)).toContainText('Reset the view');
    await pad.press('RS');
    await expect(hints(page)).not.toContainText('Reset the view');
  });

  await test.step('unplugging pauses the battle, and brings back the keys’ hints', async () => {
    await pad.unplug();
    await held(page);
    await expect(hints(page)).toHaveCount(0);
    await expect(page.locator('[data-order="move"] kbd')).toHaveText('1');
    pad = await plugIn(page);
    await pad.press('Y');
    await expect(button(page, 'Pause')).toBeVisible();
  });

  await test.step('the prize and the site are chosen', async () => {
    await pad.choose(button(page, 'Skip'));
    host.runUntil(({ phase }) => phase === 'route');
    await phaseIs(page, 'route');
    const { route, own } = await viewOf(page);
    if (own.prizes.length > 0) {
      await pad.choose(page.locator('[data-prize]').first());
      await pad.press('A');
      await page.waitForFunction(() => window.board.view().own.prizes.length === 0);
    }
    await pad.choose(page.locator('[data-site="1"]').getByRole('button'));
    await pad.press('Y');
    await phaseIs(page, 'prep');
    expect((await viewOf(page)).sites.at(-1)).toEqual(route.sites[1]);
  });
});

test('a gamepad alone types a name, moves a slider and rebinds a button, which are stored', async ({
  page,
  host,
}) => {
  await host.play();
  const pad = await sitDownWithPad(page, host);
  const ini = () => readFileSync(join(host.dataDir, 'settings.ini'), 'utf8');
  const turnTo = async (name) => {
    await pad.press('RB');
    await expect(page.getByRole('tabpanel', { name })).toBeVisible();
  };
  await pad.choose(button(page, /^Settings/));

  await pad.choose(page.getByRole('textbox', { name: 'Your name' }));
  await pad.type('asq');
  await pad.press('X', 'Menu');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('as');

  for (const name of ['Display', 'Sound']) await turnTo(name);
  await pad.reach(page.getByRole('slider', { name: 'Effects' }));
  await pad.press('left');

  for (const name of ['Keys', 'Gamepad']) await turnTo(name);
  await pad.choose(button(page, 'Back: B'));
  await pad.press('X');
  await expect(page.getByRole('tabpanel').getByRole('status')).toContainText('which now has B');
  await pad.choose(button(page, 'Chat: no button'));
  await pad.press('A');
  await expect(page.getByRole('tabpanel').getByRole('status')).toContainText('cannot do without A');

  await pad.press('B');
  await expect(page.getByRole('dialog')).toBeVisible();
  await pad.press('X');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, /^Settings/)).toBeFocused();
  await expect.poll(ini).toMatch(/name = as\n.*effectsVolume = 75\n.*padBack = x\n.*padReroll = b\n/s);
});
