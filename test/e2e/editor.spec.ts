import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchAt, clickAt, pieceOf, settled, tileAt, viewOf } from './board.ts';
import { cell, centreOf, exactly, openEditor, showTab, stroke, verdictOf } from './editor.ts';
import { expectFitsPhone } from './fit.ts';
import { button } from './playing.ts';
import { expect, PHONE, test, visit } from './support/fixtures.ts';
import { fightTrial } from './trials.ts';

test.use({ isDry: true });

const NAME = '<b>Wall</b> $t(x) {{y}}';

const expectSquare = (page, [x, z], square) =>
  expect(cell(page, x, z)).toHaveAttribute('data-square', square);

/** Adds it, and removes what the drawing began with, so that the battle does not depend on what was dealt. */
async function keepOnly(page, adding, name) {
  await exactly(page, adding).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const rows = page.getByRole('listitem');
  for (let count = await rows.count(); count > 1; count--) {
    await button(page, /^Remove/)
      .first()
      .press('Enter');
    await expect(rows).toHaveCount(count - 1);
  }
}

async function holdTheGap(page, heading) {
  await expect(button(page, 'Start over')).toBeVisible();
  await settled(page);
  await clickAt(page, await benchAt(page, 0));
  await clickAt(page, await tileAt(page, { x: 3, z: 3 }));
  await button(page, 'Face east').click();
  await expect.poll(async () => (await pieceOf(page, 1)).place.on).toBe('board');
  await fightTrial(page, heading);
}

test('a player draws a map, beats it and makes it a trial, and a friend plays it from its code', async ({
  page,
  host,
  stage,
}) => {
  // Three page loads and two battles.
  test.slow();
  const maker = await stage(({ startStagedHost }) => startStagedHost());
  await visit(page, maker.ownerUrl);
  await openEditor(page);
  await exactly(page, 'Blank map').click();
  await expect(verdictOf(page)).toContainText('Fit for Expeditions');

  // A quick drag that ends past the board's edge.
  await stroke(page, [5, 0], [5, 7, 1]);
  await expectSquare(page, [5, 7], 'obstacle');
  await expect(verdictOf(page)).toContainText(/no way .*from gate 1/i);
  await page.keyboard.press('Control+z');
  await expectSquare(page, [5, 4], 'ground');
  await exactly(page, 'Redo').click();
  await expectSquare(page, [5, 4], 'obstacle');

  await page.keyboard.press('1');
  await expect(exactly(page, 'Ground')).toHaveAttribute('aria-pressed', 'true');
  await cell(page, 5, 2).press('ArrowDown');
  await expect(cell(page, 5, 3)).toBeFocused();
  await page.keyboard.press('Enter');
  await expectSquare(page, [5, 3], 'ground');
  await cell(page, 11, 2).press('Shift+ArrowDown');
  await expect(cell(page, 11, 3)).toHaveAccessibleName(/Gate 1$/);

  await page.getByRole('textbox', { name: 'Name' }).fill(NAME);
  await showTab(page, 'Wave');
  await keepOnly(page, 'Add enemies', 'Hound');
  for (const [name, value] of [
    ['Health %', '10'],
    ['Attack %', '10'],
    ['Number', '1'],
    ['Start, s', '1'],
  ])
    await page.getByRole('spinbutton', { name }).fill(value);
  await showTab(page, 'Squad');
  await keepOnly(page, 'Add a machine', 'Rivet');

  await expect(page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(NAME);
  await expectSquare(page, [5, 4], 'obstacle');

  await button(page, /^Play/).click();
  await holdTheGap(page, 'Beaten');
  await exactly(page, 'Make it a trial').click();
  await expect(verdictOf(page)).toContainText('its solution wins');
  await exactly(page, 'Share as a code').click();
  const code = await page.getByRole('textbox', { name: 'Code' }).inputValue();
  const packed = join(maker.dataDir, 'packs/my-pack/text/en/trials.json');
  await expect.poll(() => (existsSync(packed) ? readFileSync(packed, 'utf8') : '')).toContain('<b>Wall</b>');

  await host.play();
  await visit(page, host.ownerUrl);
  await openEditor(page);
  await exactly(page, 'Import').click();
  await page.getByRole('textbox', { name: 'Code' }).fill(code.slice(0, -9));
  await exactly(page, 'Import code').press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cut short');
  await page.getByRole('textbox', { name: 'Code' }).fill(`Try this: ${code.toLowerCase()} :)`);
  await exactly(page, 'Import code').press('Enter');
  const card = page.getByRole('listitem', { name: NAME });
  await card.getByRole('button', { name: 'Play' }).click();
  await holdTheGap(page, 'Gold');
  expect((await viewOf(page)).seats[0].layout.plateau.rows.map((row) => row[5]).join('')).toBe('###.####');
  await button(page, /^Map editor/).click();
  await expect(card.getByRole('img', { name: 'Gold' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 }, locale: 'zh-CN' });

  test('a finger paints, every page fits either way up, and a deleted drawing comes back', async ({
    page,
    stage,
  }) => {
    await visit(page, (await stage(({ startStagedHost }) => startStagedHost())).ownerUrl);
    await button(page, /^试炼/).tap();
    await exactly(page, '地图编辑器').tap();
    await exactly(page, '空白地图').tap();
    await expectSquare(page, [4, 2], 'ground');

    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', await centreOf(page, [4, 1]));
    await touch('touchMove', await centreOf(page, [4, 4]));
    await expectSquare(page, [4, 4], 'obstacle');
    await touch('touchEnd');
    await expect(exactly(page, '撤销')).toBeEnabled();

    for (const viewport of [
      { width: 390, height: 664 },
      { width: 750, height: 340 },
    ]) {
      await page.setViewportSize(viewport);
      for (const name of ['地图', '敌人', '小队', '完成']) {
        const tab = page.getByRole('radio', { name, exact: true });
        await tab.press('Space');
        await expect(tab).toBeChecked();
        await expectFitsPhone(page, `${name} at ${viewport.width}`);
      }
    }
    await exactly(page, '删除').press('Enter');
    await page.locator('[data-armed]').press('Enter');
    await page.getByRole('status').getByRole('button').press('Enter');
    await expect(
      page.getByRole('listitem', { name: '未命名地图' }).locator('[data-square="obstacle"]'),
    ).toHaveCount(4);
    await expectFitsPhone(page);
  });
});
