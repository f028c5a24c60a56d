import { resolve } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { findElectronBinary, hasDisplay } from '../../electron/cli/findElectron.ts';
import { BUILD } from '../e2e/support/hostProcess.ts';

const packagedApp = process.env.LAST_PLATEAU_APP;
const executablePath = packagedApp
  ? resolve(packagedApp)
  : findElectronBinary(resolve('node_modules/electron'));

test.skip(!executablePath, "Electron's binary is not installed");
test.skip(!packagedApp && !hasDisplay(), 'There is no display');

test('the desktop app opens the game in a window that has no Node and goes nowhere else', async () => {
  const script = packagedApp ? [] : [resolve(BUILD, 'node/main.mjs')];
  const app = await _electron.launch({
    executablePath,
    args: [...script, `--data-dir=${test.info().outputPath('data')}`, '--enable-unsafe-swiftshader'],
    chromiumSandbox: process.getuid?.() !== 0,
  });
  const window = await app.firstWindow();

  await expect(window).toHaveTitle('Last Plateau');
  await expect(window.getByRole('button').first()).toBeVisible();
  expect(await window.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  expect(await window.evaluate(() => open(location.origin) === null)).toBe(true);
  expect(await window.evaluate(() => Notification.requestPermission())).toBe('denied');
  await app.close();
});
