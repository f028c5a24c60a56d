import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { viewOf } from './board.ts';
import { button, phaseIs, tapTwice } from './playing.ts';
import { expect, loadStaging, test, visit } from './support/fixtures.ts';
import { field } from './team.ts';

const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
const mark = (page) => page.getByRole('group', { name: /^Packs?: / });

async function turnOn(page, name) {
  await button(page, 'Pick packs').click();
  await button(dialog(page, 'Turn on packs'), name).click();
  await button(page, 'Done').click();
}

test('a guest with nothing installed buys a machine of the example pack, while another room plays without it', async ({
  page: ada,
  newPlayer,
  stage,
}) => {
  const host = await stage(({ startHostOfferingTide }) => startHostOfferingTide());
  const [bo, cy] = [await newPlayer(), await newPlayer()];
  await visit(ada, host.url);
  await button(ada, /^Play together/).click();
  await button(ada, 'Host a room').click();
  await turnOn(ada, /^The Tide Foundry/);
  await expect(ada.getByTestId('chosen-packs')).toHaveText('The Tide Foundry');

  await visit(cy, host.url);
  await button(cy, /^Play together/).click();
  await expect(cy.getByRole('listitem').filter({ hasText: 'Pack: The Tide Foundry' })).toBeVisible();
  await button(cy, 'Host a room').click();
  await expect(cy.getByTestId('chosen-packs')).toHaveText('None');
  await button(cy, 'Set out').click();
  await phaseIs(cy, 'prep');

  await visit(bo, await ada.getByTestId('room-link').textContent());
  await field(bo, 'Your name').fill('Bo');
  await button(bo, 'Join').click();
  await expect(bo.getByTestId('chosen-packs')).toHaveText('The Tide Foundry');
  await button(bo, 'Ready').click();
  await expect(button(bo, 'Not ready')).toBeVisible();
  await button(ada, 'Set out').click();
  await phaseIs(bo, 'prep');

  const { of: machine } = (await viewOf(bo)).own.offers[0];
  const card = bo.locator('[data-offer]').first();
  await expect(card).toContainText(new RegExp(machine.replaceAll('-', '.'), 'i'));
  await tapTwice(card);
  await expect.poll(async () => (await viewOf(ada)).seats[1].pieces.map(({ of }) => of)).toContain(machine);
  await expect(mark(bo)).toBeVisible();
  expect(readdirSync(host.dataDir)).not.toContain('packs');

  await expect(cy.locator('[data-offer]').first()).toBeVisible();
  await expect(mark(cy)).toHaveCount(0);
  const { rooms } = await (await fetch(`${host.url}api/rooms`)).json();
  expect(rooms.map(({ stage, packs }) => [stage, packs])).toEqual([
    ['match', ['The Tide Foundry']],
    ['match', undefined],
  ]);
});

test('a dropped zip is installed, a broken pack names its mistake, and a choice of packs is for one run', async ({
  page,
  host,
}) => {
  const { BAD_TIER, packFiles, writePack, zipOf } = await loadStaging();
  writePack(join(host.dataDir, 'packs/bent'), { ...packFiles('bent', 'Bent'), ...BAD_TIER });
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Packs$/).click();
  await expect(page.getByRole('region', { name: 'Mistakes' })).toContainText(
    'bent/data/units.json, line 4 [0].tier',
  );

  const zip = zipOf({
    ...packFiles('gift', 'Gift horse'),
    'text/eo/settings.json': JSON.stringify({ languageName: 'Esperanto', title: 'Agordoj' }),
  });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(bytes)], 'gift.zip'));
      return carried;
    },
    [...zip],
  );
  await dialog(page, 'Packs').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('region', { name: 'The gift pack' })).toContainText('Installed as gift.zip');
  await button(page, 'Close').click();

  await button(page, /^New expedition/).click();
  await field(page, 'Seed').fill('kept');
  await turnOn(page, /^The gift pack/);
  await expect(page.getByTestId('chosen-packs')).toHaveText('The gift pack');
  await button(page, 'Set out').click();
  await phaseIs(page, 'briefing');
  expect((await viewOf(page)).seed).toBe('kept');
  await expect(mark(page)).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Save and leave').click();
  await expect(button(page, /^Continue/)).toContainText('Pack: The gift pack');
  await button(page, /^New expedition/).click();
  await expect(page.getByTestId('chosen-packs')).toHaveText('None');
  await button(page, 'Close').click();

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Esperanto' }).click();
  await expect(dialog(page, 'Agordoj')).toBeVisible();
});

test("play --pack shows a mistake on screen, and plays the pack's trial", async ({ page, host }) => {
  const { BAD_TIER, packFiles, writePack } = await loadStaging();
  const folder = writePack(join(host.dataDir, 'work'), packFiles('work', 'Work'));
  await host.play('--pack', folder);
  await visit(page, host.ownerUrl);
  await button(page, /^Trials/).click();
  await page.locator('[data-trial=high-water]').click();
  await phaseIs(page, 'prep');
  await expect(mark(page)).toHaveAccessibleName('Pack: The Tide Foundry');
  writePack(folder, BAD_TIER);
  await expect(page.getByRole('alert')).toContainText('work/data/units.json:4: [0].tier');
});
