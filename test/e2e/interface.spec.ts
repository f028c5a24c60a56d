import { held, piecesOf, startBattle, takeOver, viewOf } from './board.ts';
import { button, phaseIs } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

const armedCards = (page) => page.locator('[data-armed]');

test('a shop card takes two presses, and Esc or a press elsewhere disarms it', async ({ page, host }) => {
  await takeOver(page, host, '--round', '1', '--seed', '1');
  const [first, second] = await page.locator('[data-offer="unit"]').all();
  const before = await piecesOf(page);

  await first.click();
  await expect(first).toContainText('Tap again to confirm');
  await second.click();
  await expect(armedCards(page)).toHaveCount(1);
  await expect(first).toHaveAttribute('data-dimmed');
  await page.keyboard.press('Escape');
  await expect(armedCards(page)).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, /^Rehearse/)).toBeVisible();
  await first.click();
  await page.getByRole('heading', { name: 'Prepare' }).click();
  await expect(armedCards(page)).toHaveCount(0);
  expect(await piecesOf(page)).toEqual(before);

  await page.keyboard.press('1');
  await page.keyboard.press('1');
  await expect.poll(() => piecesOf(page)).toHaveLength(before.length + 1);
  await page.keyboard.press('Control+z');
  await expect.poll(() => piecesOf(page)).toEqual(before);
});

test('a refusal is said beside what was pressed, and Ready warns once of an empty board', async ({
  page,
  host,
}) => {
  await takeOver(page, host, '--round', '1', '--seed', '1');
  const undo = button(page, 'Undo');
  await undo.click();
  await expect(page.getByRole('alert')).toHaveText('There is nothing to undo.');
  const [pressed, said] = [await undo.boundingBox(), await page.getByRole('alert').boundingBox()];
  expect(Math.abs(pressed.y - (said.y + said.height))).toBeLessThan(pressed.height);
  expect(Math.abs(pressed.x - (said.x + said.width / 2))).toBeLessThan(said.width / 2);

  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toContainText('Your board is empty');
  expect((await viewOf(page)).phase).toBe('prep');
  await page.keyboard.press('Space');
  await phaseIs(page, 'battle');
});

test('the menu holds a battle, through the briefing and until it is closed', async ({ page, host }) => {
  await takeOver(page, host, '--round', '1', '--seed', '1');
  await startBattle(page);
  await page.keyboard.press('Escape');
  await held(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Briefing' }).click();
  await expect(page.getByRole('dialog', { name: 'Briefing' })).toBeVisible();
  expect((await viewOf(page)).battle.paused).toBe(true);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.waitForFunction(() => !window.board.view().battle?.paused);
});

test('a seed that is too long is refused by its limit, and the form keeps it', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await seed.fill('x'.repeat(200));
  await seed.press('Enter');
  await expect(page.getByText(/^A seed can have at most \d+ characters/)).toBeVisible();
  await expect(seed).toHaveValue('x'.repeat(200));
});

test('with no WebGL, a plain page says so', async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await host.play();
  await visit(page, host.ownerUrl);
  await expect(page.getByRole('alert')).toContainText('WebGL 2');
});

test('after a crash in the interface, a plain page leads back to the run', async ({
  page,
  host,
  pageErrors,
}) => {
  await takeOver(page, host, '--round', '1', '--seed', '1');
  await page.evaluate(() => {
    // A unit card formats numbers, so this breaks its next render.
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      value() {
        throw new Error('A staged fault');
      },
    });
  });
  await page.keyboard.press('1');
  await expect(page.getByRole('alert')).toContainText('A staged fault');
  await button(page, 'Reload and rejoin').click();
  await expect(button(page, /^Ready/)).toBeVisible();
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !error.includes('A staged fault')));
});
