import { drag, tileAt, viewOf, wheelOf } from './board.ts';
import { expect, test, visit } from './support/fixtures.ts';

const press = (page, name) => page.getByRole('button', { name }).click();
const choose = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true }).click();
const numbersIn = (text) => text.match(/\d[\d,]*/g).map((digits) => Number(digits.replaceAll(',', '')));

test('two browsers play a Skirmish, and an army over the cap is refused with the amount', async ({
  page: blue,
  stage,
  newPlayer,
}) => {
  const red = await newPlayer();
  // The clock stands still, so that a slow computer neither runs out of time nor misses the fight.
  const host = await stage(({ startPacedHost }) => startPacedHost());
  await visit(blue, host.ownerUrl);
  await press(blue, /^Skirmish/);
  await press(blue, 'Host for a friend');
  await blue.getByRole('radiogroup', { name: 'Cost cap' }).getByRole('radio').nth(1).click();
  const link = await blue.getByTestId('room-link').textContent();

  await visit(red, link);
  await red.getByRole('textbox').fill('Bo');
  await press(red, /^Join/);
  const notReady = red.getByRole('button', { name: 'Not ready' });
  await press(red, /^Ready/);
  await expect(notReady).toBeVisible();
  // A change of the options takes Ready back.
  await choose(blue, 'Orders', 'Off');
  await expect(notReady).toBeHidden();
  await press(red, /^Ready/);
  await expect(notReady).toBeVisible();
  await press(blue, 'Set out');

  await test.step('the dearest army is refused, by as much as it is over', async () => {
    await press(red, 'Change army');
    const titans = red.getByRole('button', { name: 'Titans' });
    const [cost] = numbersIn(await titans.locator('[data-of=cost]').textContent());
    const { caps } = await viewOf(red);
    await titans.click();
    const [over, cap] = [cost - caps.cost, caps.cost].map((value) => value.toLocaleString('en'));
    await expect(red.getByText(`That army costs ${over} more than the cap of ${cap}.`)).toBeVisible();
    await press(red, 'Militia');
    await expect.poll(async () => (await viewOf(red)).seats[1].army?.name).toBe('Militia');
    await expect(red.getByRole('dialog')).toBeHidden();
  });

  await test.step('red moves a machine on its own tiles, unseen by blue', async () => {
    const { layout, pieces } = (await viewOf(red)).seats[1];
    const onField = ({ x, z }) => ({ x: layout.plateau.width - 1 - x, z });
    const corner = { x: 0, z: 6 };
    await drag(red, await tileAt(red, onField(pieces[0].place.tile)), await tileAt(red, onField(corner)));
    await wheelOf(red).getByRole('button', { name: 'Face west' }).click();
    await expect
      .poll(async () => (await viewOf(red)).seats[1].pieces[0].place)
      .toEqual({ on: 'board', tile: corner, facing: 'east' });
    expect((await viewOf(blue)).seats[1].pieces).toEqual([]);
  });

  await test.step('both see the fight and the same report', async () => {
    for (const page of [red, blue]) await press(page, /^Ready/);
    await press(blue, '4×');
    await expect(blue.locator('[data-order]')).toHaveCount(0);
    host.playUntil(({ phase }) => phase === 'prep');
    for (const page of [blue, red]) await expect(page.getByRole('table')).toHaveCount(2, { timeout: 90_000 });
    const { report } = await viewOf(blue);
    expect((await viewOf(red)).report).toEqual(report);
    for (const [side, page] of [blue, red].entries()) {
      const { winner } = report.verdict;
      const title = winner === null ? 'Draw' : winner === side ? 'Victory' : 'Defeat';
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    }
  });

  await press(blue, 'Rematch');
  await press(red, 'Accept rematch');
  for (const page of [blue, red])
    await expect(page.getByRole('heading', { name: 'Placement' })).toBeVisible();
});

test('a player who edits an army in a room sees its caps, is told of the start, and fights with the edits', async ({
  page: blue,
  stage,
  newPlayer,
}) => {
  const red = await newPlayer();
  const host = await stage(({ startPacedHost }) => startPacedHost());
  host.runUntil(({ phase }) => phase === 'prep');
  const fielded = () => host.state().camps[1].army.name;
  const name = red.getByRole('textbox', { name: 'Name' });
  await visit(blue, host.ownerUrl);
  await press(blue, /^Skirmish/);
  await press(blue, 'Host for a friend');
  const doubled = blue.getByRole('radiogroup', { name: 'Cost cap' }).getByRole('radio').last();
  await doubled.click();
  const [cap] = numbersIn(await doubled.textContent());
  await visit(red, await blue.getByTestId('room-link').textContent());
  await red.getByRole('textbox').fill('Bo');
  await press(red, /^Join/);

  await press(red, 'Build an army');
  await press(red, 'Militia');
  await expect(red.getByRole('meter', { name: 'Cost' })).toHaveAttribute('aria-valuemax', String(cap));
  await press(red, 'Use this army');
  await press(red, /^Ready/);
  await expect(red.getByRole('button', { name: 'Not ready' })).toBeVisible();
  await press(red, 'Edit army');
  await name.fill('Levy');
  await press(blue, 'Set out');
  await expect(red.getByText('The Skirmish has begun')).toBeVisible();
  await expect.poll(fielded).toBe('Levy');

  await test.step('an edit, a reload and a rematch', async () => {
    for (const page of [red, blue]) await press(page, /^Ready/);
    await press(red, 'Edit army');
    await name.fill('Veterans');
    await expect(red.getByRole('status', { name: 'Saving' })).toHaveText('Saved');
    await red.reload();
    await press(red, 'Rematch');
    await press(blue, 'Accept rematch');
    await expect.poll(fielded).toBe('Veterans');
  });
});
