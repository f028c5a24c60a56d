import { button } from '../e2e/playing.ts';
import { test } from './camera.ts';

test('title and its dialogs', async ({ page, open, shoot }) => {
  async function shootDialog(name, label) {
    await button(page, label).click();
    await page.getByRole('dialog').waitFor();
    await shoot(name);
  }
  await open();
  await button(page, /^Quick start/).waitFor();
  await shoot('title');
  await shootDialog('settings', /^Settings/);
  await page.getByRole('tab', { name: 'Keys' }).click();
  await shoot('settings-keys');
  await page.keyboard.press('Escape');
  for (const [name, label] of Object.entries({ codex: /^Codex/, together: /^Play together/ })) {
    await shootDialog(name, label);
    await page.keyboard.press('Escape');
  }
  await shootDialog('new-run', /^New expedition/);
  await shootDialog('signatures', /^Choose/);
});

test('gallery', async ({ page, open, shoot }) => {
  await open({ query: 'gallery' });
  await page.getByRole('radio', { name: 'Bosses' }).waitFor();
  await shoot('gallery');
  await page.getByRole('radio', { name: 'Effects' }).click();
  await shoot('gallery-effects');
  await page.getByRole('radio', { name: 'Panels' }).click();
  await page.getByTestId('squad').waitFor();
  await shoot('gallery-panels');
  await page.getByRole('radio', { name: 'Idle' }).click();
  await page.getByRole('radio', { name: 'Bosses' }).click();
  await shoot('gallery-bosses');
});

test('no WebGL', async ({ page, open, shoot }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open();
  await page.getByRole('alert').waitFor();
  await shoot('trouble');
});
