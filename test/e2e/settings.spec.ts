import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { settled, takeOver, viewOf } from './board.ts';
import { button } from './playing.ts';
import { inBrowser } from './support/browserStore.ts';
import { expect, test, visit } from './support/fixtures.ts';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const option = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
const iniPath = (host) => join(host.dataDir, 'settings.ini');
const ini = (host) => readFileSync(iniPath(host), 'utf8');

test('a key is rebound and the colours changed in a match, and both outlast the host', async ({
  page,
  host,
}) => {
  await takeOver(page, host, '--round', '1', '--seed', '1');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await tab(page, 'Keys');
  await button(page, 'Freeze the shop: F').click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('That key cannot be used')).toBeVisible();
  await page.keyboard.press('r');
  await expect(page.getByText(/^R was the key for “Reroll.*now F\.$/)).toBeVisible();
  await button(page, 'Sell: X').click();
  await page.keyboard.press('Escape');
  await tab(page, 'Display');
  await option(page, 'Colours', 'Colour-blind').click();
  await page.keyboard.press('Escape');

  await expect(button(page, /^Reroll/).locator('kbd')).toHaveText('F');
  await page.keyboard.press('r');
  await expect.poll(async () => (await viewOf(page)).own.frozen).toBe(true);
  await expect.poll(() => ini(host)).toMatch(/palette = colour-blind[^]*reroll = f\nfreeze = r[^]*sell = x/);
  expect(ini(host), 'a quality that the address forced').not.toContain('quality');

  await page.goto('about:blank');
  await host.kill();
  await host.play();
  await visit(page, host.ownerUrl);
  await settled(page);
  await expect(button(page, /^Reroll/).locator('kbd')).toHaveText('F');
  await expect(page.locator('html')).toHaveAttribute('data-palette', 'colour-blind');
});

test('a file from Notepad is obeyed, its bad value is named, and a later edit is not lost', async ({
  page,
  host,
}) => {
  await host.play();
  writeFileSync(iniPath(host), '\ufeff[Sound]\r\nMusicVolume = 15 ; quiet\r\nMasterVolume = loud\r\n');
  await visit(page, host.ownerUrl);
  await expect(page.getByRole('alert')).toContainText('“loud” is not a value for MasterVolume');
  await button(page, 'Settings').click();
  await tab(page, 'Sound');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('15');
  await expect(page.getByRole('slider', { name: 'Master volume' })).toHaveValue('80');

  writeFileSync(iniPath(host), 'name = Ada');
  await page.getByRole('slider', { name: 'Effects' }).press('End');
  await expect(async () => expect(ini(host)).toMatch(/name = Ada[^]*effectsVolume = 100/)).toPass();
});

test("a guest's settings stay in the browser", async ({ page, host }) => {
  await host.dedicate();
  await visit(page, host.url);
  await button(page, 'Settings').click();
  await tab(page, 'Display');
  // Playwright's keys bypass the browser's own use of Esc, so this sees only that the page asks for it.
  await page.evaluate(() => {
    navigator.keyboard!.lock = async (codes) => void (document.body.dataset.locked = codes.join());
  });
  await option(page, 'Fullscreen', 'On').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(page.locator('body')).toHaveAttribute('data-locked', 'Escape');
  await page.evaluate(() => document.exitFullscreen());
  await expect(option(page, 'Fullscreen', 'Off')).toBeChecked();
  await page.getByRole('slider', { name: 'Interface scale' }).press('Home');
  await expect.poll(() => inBrowser(page, 'settings')).toMatchObject({ interfaceScale: 80 });

  await page.reload();
  await expect(page.locator('html')).toHaveCSS('font-size', '12.8px');
  expect(() => ini(host)).toThrow('ENOENT');
});
