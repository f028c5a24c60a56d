import { join } from 'node:path';
import { button, phaseIs, pickFirstCard } from '../e2e/playing.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { enter, stagings, test } from './camera.ts';

test('packs', async ({ page, shoot }) => {
  const { BAD_TIER, packFiles, writePack } = stagings;
  const host = await stagings.startStagedHost();
  writePack(join(host.dataDir, 'packs/bent'), { ...packFiles('bent', 'Bent'), ...BAD_TIER });
  await enter(page, host.ownerUrl);
  await button(page, /^Packs$/).waitFor();
  await shoot('packs-title');
  await button(page, /^Packs$/).click();
  await page.getByRole('region', { name: 'Mistakes' }).waitFor();
  await shoot('packs-broken');
  await button(page, 'The Tide Foundry').click();
  await shoot('packs-example');
  await button(page, 'Close').click();

  await button(page, /^Trials/).click();
  await page.locator('[data-trial=high-water]').scrollIntoViewIfNeeded();
  await shoot('packs-trials');
  await button(page, /^Back/).click();

  await button(page, /^Play together/).click();
  await button(page, 'Host a room').click();
  await button(page, 'Pick packs').click();
  await button(page, /^The Tide Foundry/).click();
  await shoot('packs-picker');
  await button(page, 'Done').click();
  await expect(page.getByTestId('chosen-packs')).toHaveText('The Tide Foundry');
  await shoot('packs-lobby');
  await button(page, 'Leave').click();

  await button(page, /^Skirmish/).click();
  await button(page, /^Packs$/).click();
  await button(page, /^The Tide Foundry/).click();
  await button(page, 'Done').click();
  await button(page, 'Packs: 1 on').waitFor();
  await shoot('packs-skirmish');
  await button(page, /^Back/).click();

  await button(page, /^New expedition/).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('3');
  await button(page, 'Pick packs').click();
  await button(page, /^The Tide Foundry/).click();
  await button(page, 'Done').click();
  await expect(page.getByTestId('chosen-packs')).toHaveText('The Tide Foundry');
  await shoot('packs-new-run');
  await button(page, 'Set out').click();
  await phaseIs(page, 'briefing');
  await button(page, /^Choose a doctrine/).click();
  await pickFirstCard(page);
  await shoot('packs-shop');
  await button(page, 'Menu').click();
  await button(page, 'Codex').click();
  await page.getByRole('searchbox').or(page.getByRole('textbox')).fill('Tide');
  await shoot('packs-codex');
  await page.close();
  await host.close();
});
