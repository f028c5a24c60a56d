import {
  benchAt,
  clickAt,
  drag,
  frameOf,
  freeGround,
  pause,
  pieceAt,
  pieceOf,
  piecesOf,
  settled,
  startBattle,
  tileAt,
  viewOf,
  wheelOf,
} from './board.ts';
import { tapTwice } from './playing.ts';
import { expect, loadStaging, test, visit } from './support/fixtures.ts';

test.use({ reducedMotion: 'no-preference' });

/** Notes any countdown that is ever in the page, however briefly. */
function watchForCountdowns() {
  const look = () => (window.sawCountdown ||= document.querySelector('[role="timer"]') !== null);
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
}

test('a first round, from the title screen, by mouse', async ({ page, host }) => {
  const seed = (await loadStaging()).affordableOpening();
  await page.addInitScript(watchForCountdowns);
  await host.play();
  await visit(page, host.ownerUrl);

  await test.step('drafts a doctrine', async () => {
    await page.getByRole('button', { name: /^New expedition/ }).click();
    await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
    await page.getByRole('button', { name: 'Set out' }).click();
    await page.getByRole('button', { name: /^Choose a doctrine/ }).click();
    const card = page.locator('[data-choice]').first();
    const doctrine = await card.getAttribute('data-choice');
    await tapTwice(card);
    await expect.poll(async () => (await viewOf(page)).seats[0].doctrine).toBe(doctrine);
  });

  const [machine, item] = await test.step('buys a machine and an item', async () => {
    for (const [bought, kind] of ['unit', 'item'].entries()) {
      await tapTwice(page.locator(`[data-offer="${kind}"]`).first());
      await expect.poll(() => piecesOf(page)).toHaveLength(bought + 1);
    }
    return piecesOf(page);
  });

  await test.step('clicks pass through the empty parts of the HUD', async () => {
    const { width, depth } = (await viewOf(page)).seats[0].layout.plateau;
    const corners = [0, width - 1].flatMap((x) => [0, depth - 1].map((z) => tileAt(page, { x, z })));
    const spots = await Promise.all([...corners, benchAt(page, 0), benchAt(page, 9)]);
    const reached = await page.evaluate(
      (all) => all.map(({ x, y }) => document.elementFromPoint(x, y).role),
      spots,
    );
    expect(reached).toEqual(spots.map(() => 'application'));

    await clickAt(page, await pieceAt(page, machine.id));
    await expect(page.getByTestId('sheet')).toBeVisible();
    // Low in the column of bonds, which has next to nothing in it yet.
    await clickAt(page, { x: 60, y: 520 });
    await expect(page.getByTestId('sheet')).toBeHidden();
  });

  const [post] = await freeGround(page);
  await test.step('a drop on a panel returns the machine, and so does Esc at the wheel', async () => {
    const { x, y, width } = await page.getByRole('region', { name: 'Shop' }).boundingBox();
    await drag(page, await pieceAt(page, machine.id), { x: x + width / 2, y: y + 40 });
    await expect(wheelOf(page)).toBeHidden();
    await drag(page, await pieceAt(page, machine.id), await tileAt(page, post));
    await expect(wheelOf(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(wheelOf(page)).toBeHidden();
    expect(await pieceOf(page, machine.id)).toEqual(machine);
  });

  await test.step('drags the machine to a tile and faces it', async () => {
    await drag(page, await pieceAt(page, machine.id), await tileAt(page, post));
    await page.getByRole('button', { name: 'Face north' }).click();
    await expect
      .poll(() => pieceOf(page, machine.id))
      .toMatchObject({ place: { on: 'board', tile: post, facing: 'north' } });
  });

  await test.step('an item on an empty tile gives a hint, and on a machine is worn', async () => {
    await drag(page, await pieceAt(page, item.id), await tileAt(page, (await freeGround(page))[0]));
    await expect(page.getByText('Put an item on a machine')).toBeVisible();
    await drag(page, await pieceAt(page, item.id), await tileAt(page, post));
    await expect.poll(() => pieceOf(page, machine.id)).toMatchObject({ items: [{ part: item.of }] });
  });

  await test.step('F3 shows measured figures, and a still screen draws no frames', async () => {
    const figure = (name) => page.locator(`[data-figure="${name}"] dd`);
    await page.keyboard.press('F3');
    await expect(figure('seed')).toHaveText(seed);
    await expect(figure('calls')).toHaveText(/^[1-9]\d*$/);
    await expect(figure('tile')).toHaveText(`${post.x}, ${post.z} ground`);
    await expect(figure('fps')).toHaveText('0');
    await page.keyboard.press('F3');
    await expect(figure('fps')).toBeHidden();
  });

  await test.step('fights, and opens a live card', async () => {
    await startBattle(page);
    await page.waitForFunction(() => window.board.frame().units.some(({ side }) => side === 1));
    await pause(page);
    expect((await frameOf(page)).units).toContainEqual(expect.objectContaining({ piece: machine.id }));
    await clickAt(page, await pieceAt(page, machine.id));
    await expect(page.getByTestId('sheet').getByText('Live', { exact: true })).toBeVisible();
    await page.getByRole('button', { name: /^Skip/ }).click();
    await expect.poll(async () => (await viewOf(page)).round).toBe(2);
    await settled(page);
  });

  expect(await page.evaluate(() => window.sawCountdown)).toBe(false);
});
