import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, forgiveLostHost, test, visit } from './support/fixtures.ts';

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const machines = (page) => page.getByRole('region', { name: 'Your machines' });
const nameBox = (page) => page.getByRole('textbox', { name: 'Name' });
const saveState = (page) => page.getByRole('status', { name: 'Saving' });

async function enterWorkshop(page, address) {
  await visit(page, address);
  await button(page, /^Workshop/).click();
}

async function rename(page, name) {
  await nameBox(page).fill(name);
  await expect(saveState(page)).toHaveText('Saved');
}

test("the owner's tab outlasts a restart of the host, with what was edited meanwhile", async ({
  page,
  host,
  pageErrors,
}) => {
  await host.play();
  await enterWorkshop(page, host.ownerUrl);
  await button(page, 'Tortoise').click();
  await rename(page, 'Before');
  await host.kill();
  await nameBox(page).fill('Meanwhile');
  await expect(saveState(page)).toHaveText('Not saved');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();

  await host.play();
  await expect(saveState(page)).toHaveText('Saved');
  expect(JSON.parse(readFileSync(join(host.dataDir, 'designs.json'), 'utf8')).data).toMatchObject([
    { design: { name: 'Meanwhile' } },
  ]);
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await button(page, /^Quick start/).click();
  await page.waitForFunction(() => window.board?.view());
  forgiveLostHost(pageErrors);
});

test("an owner's address from another data folder is told what to open", async ({
  page,
  host,
  pageErrors,
}) => {
  await host.play();
  await visit(page, `${host.url}#owner=of-another-folder`);
  await expect(page.getByText(/open the whole address that the game printed/)).toBeVisible();
  await expect(page.getByText(/a friend’s host/)).toBeHidden();
  await page.goto('about:blank');
  expect(pageErrors.splice(0).filter((error) => !error.includes('403'))).toEqual([]);
});

test("a guest's old library is brought over, and a design that is edited in two tabs survives twice", async ({
  page,
  context,
  host,
}) => {
  const stored = (id, name, part) => ({
    id,
    design: {
      name,
      paint: 'plain',
      blueprint: { chassis: { part: 'scamp', level: 1 }, parts: [{ part, level: 1 }] },
    },
  });
  const data = [stored('a', 'Blade', 'cleaver'), stored('b', 'Zapper', 'death-ray')];
  await host.dedicate();
  await visit(page, host.url);
  await page.evaluate(
    (text) => localStorage.setItem('last-plateau/designs', text),
    JSON.stringify({ format: 'last-plateau/designs', version: 1, data }),
  );

  const other = await context.newPage();
  for (const tab of [page, other]) {
    await enterWorkshop(tab, host.url);
    await button(machines(tab), 'Blade').click();
  }
  await rename(page, 'Left');
  await rename(other, 'Right');
  await expect(nameBox(other)).toHaveValue('Right');

  await enterWorkshop(page, host.url);
  await expect(button(machines(page), /./)).toHaveText([/Left/, /Right/, /Zapper.*death-ray/]);
  await expect(other.getByText(/also changed in another tab/)).toBeVisible();
  await button(page, 'Zapper').click();
  await expect(page.getByRole('dialog')).toContainText('It is kept as it is');
});
