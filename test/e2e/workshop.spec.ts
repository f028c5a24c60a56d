import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { piecesOf } from './board.ts';
import { pickFirstCard, tapAfterReading, tapTwice } from './playing.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';

const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const part = (page, name) => button(region(page, 'Catalogue'), name);
const tile = (page, column, row) => button(page, new RegExp(`^Column ${column}, row ${row}`));
const costShown = async (page) =>
  Number((await page.getByTestId('cost').innerText()).replaceAll(/\(.*\)|\D/g, ''));
const untilSaved = (page) => expect(page.getByRole('status', { name: 'Saving' })).toHaveText('Saved');

async function enterWorkshop(page, address) {
  await visit(page, address);
  await button(page, /^Workshop/).click();
}

async function importFile(page, text) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function importCode(page, text) {
  await page.getByRole('textbox', { name: 'Code' }).fill(text);
  await button(page, 'Import code').click();
}

test('a player designs a machine, builds an army, shares both, and finds them after a restart', async ({
  page,
  host,
  pageErrors,
}) => {
  await host.play();
  await enterWorkshop(page, host.ownerUrl);
  const name = page.getByRole('textbox', { name: 'Name' });
  const slots = region(page, 'Slots');
  const stored = () =>
    ['designs', 'armies'].map((file) => readFileSync(join(host.dataDir, `${file}.json`), 'utf8'));
  let code, file, designCost;

  await test.step('a part is previewed, dragged on, raised, undone and redone', async () => {
    await button(page, 'Tortoise').click();
    await name.fill('Snapper');
    const bare = await costShown(page);
    await part(page, 'Autogun').hover();
    await expect(page.getByText('Preview')).toBeVisible();
    const previewed = await costShown(page);
    expect(previewed).toBeGreaterThan(bare);
    await part(page, 'Autogun').dragTo(button(slots, 'Add a weapon'));
    await expect(page.getByText('Preview')).toBeHidden();
    expect(await costShown(page)).toBe(previewed);

    await button(slots, 'Autogun: level 1').click();
    expect(await costShown(page)).toBeGreaterThan(previewed);
    await page.keyboard.press('Control+z');
    await expect(button(slots, 'Autogun: level 1')).toBeVisible();
    await page.keyboard.press('Control+y');
    await expect(button(slots, 'Autogun: level 2')).toBeVisible();
  });

  await test.step('a gun shows its own attack, its final one, and what made it so', async () => {
    await button(slots, 'Add an augment').first().click();
    await part(page, 'Heavy Slugs').click();
    await button(slots, /^Autogun Attack \d+ → \d+/).hover();
    await expect(page.getByRole('tooltip').filter({ hasText: 'Base' })).toContainText('Heavy Slugs');
  });

  await test.step('what cannot be built says why', async () => {
    await button(slots, 'Remove Dry Cell').click();
    await expect(page.getByRole('alert')).toHaveText('It needs a battery.');
    await button(page, 'Undo').click();
    await expect(page.getByRole('alert')).toBeHidden();
    designCost = await costShown(page);
  });

  await test.step('on the range, armour blunts its gun', async () => {
    await button(page, 'Test range').click();
    const damage = async () => Number(await page.locator('[data-figure=damage] dd').innerText());
    const plain = await damage();
    await expect(page.locator('[data-figure=kill] dd')).toHaveText(/\d s$/);
    await button(page, 'Armoured').click();
    await expect.poll(damage).toBeLessThan(plain);
    await button(page, 'Close').click();
  });

  await test.step('Ctrl+Z in a dialog leaves the name behind it alone', async () => {
    await name.press('End');
    await name.pressSequentially('s');
    await name.press('Control+z');
    await expect(name).toHaveValue('Snapper');
    await name.fill('');
    await name.pressSequentially('Snapper');
    await button(page, 'Test range').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Control+z');
    await button(page, 'Close').click();
    await expect(name).toHaveValue('Snapper');
    await button(page, 'Export').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Control+z');
    await page.getByRole('textbox', { name: 'Code' }).press('Control+z');
    code = await page.getByRole('textbox', { name: 'Code' }).inputValue();
    await button(page, 'Close').click();
    await expect(name).toHaveValue('Snapper');
    await button(page, 'Back').click();
  });

  await test.step('units are added, moved, turned and removed, and one is edited alone', async () => {
    await page.getByRole('radio', { name: 'Armies' }).click();
    await button(page, 'Empty field').click();
    await name.fill('Pond');
    const snapper = button(region(page, 'Add a unit'), 'Snapper');
    await snapper.dragTo(tile(page, 4, 2));
    await snapper.click({ clickCount: 2 });
    await button(page, 'Remove').click();
    await tile(page, 2, 4).dragTo(tile(page, 4, 5));
    await button(page, 'Turn').click();
    await expect(tile(page, 4, 5)).toHaveAccessibleName(/Snapper, facing down/);
    const repeats = Number((await page.getByText(/^Repeats add [1-9]/).innerText()).replaceAll(/\D/g, ''));
    await expect(page.getByRole('meter', { name: 'Cost' })).toHaveAttribute(
      'aria-valuenow',
      String(2 * designCost + repeats),
    );

    await button(page, 'Edit unit').click();
    await name.fill('Elder');
    await button(page, 'Set every part to level 3').click();
    await button(page, 'Back').click();
    await expect(tile(page, 4, 5)).toHaveAccessibleName(/Elder/);
    await expect(tile(page, 4, 2)).toHaveAccessibleName(/Snapper/);
    await expect(snapper).toContainText(designCost.toLocaleString('en'));

    await button(page, 'Export').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save file').click()]);
    expect(download.suggestedFilename()).toBe('Pond.army.json');
    file = readFileSync(await download.path(), 'utf8');
    await button(page, 'Close').click();
    await button(page, 'Back').click();
    await untilSaved(page);
  });

  await test.step('a failed import names its cause and stores nothing', async () => {
    const before = stored();
    await button(page, 'Import').click();
    await importCode(page, code.slice(0, -4));
    await expect(page.getByRole('alert')).toContainText('cut short');
    await importFile(page, file.replace('autogun', 'death-ray'));
    await expect(page.getByRole('alert')).toContainText('no part called “death-ray”');
    await importFile(page, file.padEnd(8_000_001));
    await expect(page.getByRole('alert')).toContainText('8 MB');
    expect(stored()).toEqual(before);
  });

  await test.step('a file from a Windows editor, and a code from a mail, import unchanged', async () => {
    await importFile(
      page,
      `\uFEFF${JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    );
    await expect(name).toHaveValue('Pond');
    await button(page, 'Back').click();
    await button(page, 'Import').click();
    await importCode(page, `Try this one:\r\n${code.toLowerCase().replaceAll(/.{1,40}/g, '> $&\r\n')}Bye`);
    await expect(name).toHaveValue('Snapper');
    await untilSaved(page);
    const [designs, armies] = stored().map((text) => JSON.parse(text).data);
    expect(designs[1].design).toEqual(designs[0].design);
    expect(armies[1].army).toEqual(armies[0].army);
    await button(page, 'Delete').click();
    await button(page, 'Tap again to confirm').click();
    await untilSaved(page);
  });

  await test.step('all of it outlasts the host', async () => {
    expect(pageErrors).toEqual([]);
    await page.goto('about:blank');
    await host.kill();
    await host.play();
    await enterWorkshop(page, host.ownerUrl);
    await expect(button(region(page, 'Your machines'), /./)).toHaveText([/Snapper/]);
    await page.getByRole('radio', { name: 'Armies' }).click();
    await expect(button(region(page, 'Your armies'), 'Pond')).toHaveCount(2);
    await button(region(page, 'Your armies'), 'Pond').last().click();
    await expect(tile(page, 4, 5)).toHaveAccessibleName(/Elder, facing down/);
  });

  await test.step('the army, reinforced, beats a built-in one, and the ladder remembers it', async () => {
    await name.fill('Lake');
    for (let units = 3; units <= 6; units++) {
      await button(region(page, 'Add a unit'), 'Snapper').click();
      await expect(button(page, /^Column .*(Snapper|Elder)/)).toHaveCount(units);
    }
    await button(page, 'Back').click();
    await button(page, 'Back').click();
    await button(page, /^Skirmish/).click();
    await button(region(page, 'Your army'), 'Lake').click();
    await expect(button(region(page, 'Your army'), 'Lake')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Fight Militia').click();
    await expect(button(page, 'Change army')).toBeVisible();
    await button(page, /^Ready/).click();
    await button(page, 'Skip').click();
    await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
    await expect(region(page, 'Blue').getByRole('rowheader', { name: 'Elder' })).toBeVisible();
    await button(page, 'Edit army').click();
    await expect(name).toHaveValue('Lake');

    await untilSaved(page);
    await visit(page, host.ownerUrl);
    await button(page, /^Skirmish/).click();
    await expect(button(region(page, 'Opponent'), 'Militia')).toContainText('Beaten');
    await expect(button(page, 'Fight Gun Line')).toBeVisible();
    await button(page, /^Back/).click();
  });

  await test.step('a design that is brought along turns up in the shop', async () => {
    await button(page, /^Workshop/).click();
    await button(page, 'Tripod').click();
    await name.fill('Pup');
    await part(page, 'Cleaver').click();
    await button(page, 'Back').click();
    await button(page, 'Back').click();
    await button(page, /^New expedition/i).click();
    await button(page, 'Choose').click();
    await button(page, 'Pup').click();
    await page.getByRole('radio', { name: 'On', exact: true }).click();
    await expect(page.getByRole('heading', { name: /^Pup/ })).toContainText('Tier 1');
    await page.keyboard.press('Escape');

    const brought = () => JSON.parse(stored()[0]).data.find((entry) => entry.signature);
    await expect.poll(brought).toBeDefined();
    await page.getByRole('textbox', { name: 'Seed' }).fill((await loadStaging()).seedOffering(brought()));
    await button(page, 'Set out').click();
    await button(page, /^Choose a doctrine/).click();
    await pickFirstCard(page);
    await tapTwice(page.locator('[data-offer]', { hasText: 'Pup' }).first());
    await expect
      .poll(async () => (await piecesOf(page)).map(({ of }) => of))
      .toContainEqual(expect.stringMatching(/Pup$/));
  });
});

test('a guest on a phone rebuilds a recruit by touch, and the browser keeps it', async ({
  host,
  newPlayer,
}) => {
  await host.dedicate();
  const phone = await newPlayer(PHONE);
  await enterWorkshop(phone, host.url);
  await tapAfterReading(phone.getByRole('radio', { name: 'From a recruit' }));
  await tapAfterReading(button(phone, 'Ingot'));
  await tapAfterReading(part(phone, 'Buzzsaw'));
  await phone.getByRole('textbox', { name: 'Name' }).fill('<b>Sawbones</b>');
  await untilSaved(phone);

  await enterWorkshop(phone, host.url);
  await tapAfterReading(button(region(phone, 'Your machines'), '<b>Sawbones</b>'));
  await expect(button(region(phone, 'Slots'), 'Remove Buzzsaw')).toBeVisible();
});

test('the range shows what a healer repairs, in place of damage', async ({ page, host }) => {
  await host.dedicate();
  await enterWorkshop(page, host.url);
  await page.getByRole('radio', { name: 'From a recruit' }).click();
  await button(page, 'Welder').click();
  await button(page, 'Test range').click();
  await expect(page.locator('[data-figure=repair] dd')).toHaveText(/^[1-9]/);
  await expect(page.locator('[data-figure=damage]')).toHaveCount(0);
});

test('Quick start names a signature machine that stays at home', async ({ page, host }) => {
  const blueprint = { chassis: { part: 'heron', level: 1 }, parts: [] };
  const signature = { foundry: 'ember', role: 'marksman', trait: 'ingot' };
  const data = [{ id: 'a', design: { name: 'Flat', paint: 'ember', blueprint }, signature }];
  writeFileSync(
    join(host.dataDir, 'designs.json'),
    JSON.stringify({ format: 'last-plateau/designs', version: 1, data }),
  );
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Quick start/).click();
  await expect(page.getByRole('alert')).toContainText('Your signature machine Flat stays at home.');
});
