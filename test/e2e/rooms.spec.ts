import { button, phaseIs, pickFirstCard, tapAfterReading } from './playing.ts';
import { expect, forgiveLostHost, PHONE, test, visit } from './support/fixtures.ts';

test('a visitor starts under any name that Settings takes, deletes their run, and undoes that', async ({
  host,
  newPlayer,
}) => {
  await host.dedicate();
  const page = await newPlayer(PHONE);
  await visit(page, host.url);
  await tapAfterReading(button(page, 'Settings'));
  const name = page.getByRole('textbox', { name: 'Your name' });
  await name.fill('𠮷'.repeat(40));
  await expect(name).toHaveValue('𠮷'.repeat(32));
  await expect(page.getByRole('alert')).toHaveText('A name can have at most 32 characters.');
  await name.fill('   ');
  await tapAfterReading(button(page, 'Close'));
  await tapAfterReading(button(page, /^Quick start/));
  await phaseIs(page, 'prep');

  await tapAfterReading(button(page, 'Menu'));
  await tapAfterReading(button(page, 'Save and leave'));
  await tapAfterReading(button(page, 'Saved runs'));
  await tapAfterReading(button(page, 'Delete'));
  await tapAfterReading(button(page, 'Tap again to confirm'));
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Deleted: Round 1');
  await tapAfterReading(button(page, 'Undo'));
  await tapAfterReading(button(page.getByRole('dialog'), 'Continue'));
  await phaseIs(page, 'prep');
});

test('Continue says that a run is shared, and a lobby that loses its host claims no save', async ({
  page,
  host,
  pageErrors,
}) => {
  await host.dedicate();
  await visit(page, host.url);
  async function hostRoom() {
    await button(page, /^Play together/).click();
    await button(page, 'Host a room').click();
    await expect(page.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  }
  await hostRoom();
  await button(page, 'Add a bot').first().click();
  await button(page, 'Set out').click();
  await button(page, /^Choose a doctrine/).click();
  await pickFirstCard(page);
  await button(page, 'Menu').click();
  await button(page, 'Leave for now').click();
  await expect(button(page, /^Continue together/)).toContainText('Shared · Round 1');

  await hostRoom();
  await host.kill();
  // A request that was on its way has an alert of its own.
  const notice = page.getByRole('alert').filter({ hasText: 'is lost' });
  await expect(notice).toHaveText('The link to the host is lost. Trying again…');
  await page.close();
  forgiveLostHost(pageErrors);
});

test("a guest's page shows the room's own ruleset, also after a reload", async ({ page, stage }) => {
  const host = await stage(({ startHostWithOtherNames }) => startHostWithOtherNames('Old'));
  await visit(page, host.url);
  await button(page, /^Quick start/).click();
  await phaseIs(page, 'prep');
  await expect(button(page, /Old \w/).first()).toBeVisible();
  await page.reload();
  await expect(button(page, /Old \w/).first()).toBeVisible();
});
