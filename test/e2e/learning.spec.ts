import { clickAt, piecesOf, settled, startBattle, takeOver, viewOf, wheelOf } from './board.ts';
import { expect, test, visit } from './support/fixtures.ts';

const plateOf = (page) => page.getByRole('region', { name: 'Tutorial' });
const button = (page, name) => page.getByRole('button', { name });

async function pressPointer(page) {
  await settled(page);
  const { x, y, width, height } = await page.getByTestId('pointer').boundingBox();
  await clickAt(page, { x: x + width / 2, y: y + height / 2 });
}

async function confirmCard(page) {
  await expect(page.locator('[data-armed]')).toBeVisible();
  await page.locator('[data-armed]').click();
}

/** Does what a lesson asks, knowing of the board and the shop only what the pointer shows. */
async function follow(page, lesson) {
  await expect(plateOf(page)).toHaveAttribute('data-lesson', lesson);
  if (['beacon', 'gate', 'card', 'newGate', 'bondOn', 'shopControls'].includes(lesson))
    return button(page, 'Got it').click();
  if (lesson === 'face') return wheelOf(page).getByRole('button', { name: 'Face east' }).click();
  await pressPointer(page);
  if (['buy', 'buyCopy', 'buyMore', 'merge', 'reward', 'bond', 'item'].includes(lesson))
    await confirmCard(page);
}

async function followAll(page, lessons) {
  for (const lesson of lessons.split(' ')) await test.step(lesson, () => follow(page, lesson));
}

test('a newcomer finishes the tutorial by pressing what it points at', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Learn to play/).click();

  await followAll(page, 'beacon gate buy pickUp placeShooter face buyCopy pickUp placeShooter face ready');
  await button(page, 'Pause').click();
  await followAll(page, 'inspect card');
  await expect(plateOf(page)).toHaveAttribute('data-lesson', 'watch');
  await expect(button(page, /^Barrage/)).toHaveCount(0);
  await page.locator('[data-control="skip"]').click();
  await followAll(page, 'newGate merge reward pickUp placeShooter face bond pickUp placeShooter face bondOn');
  await followAll(page, 'item pickUpItem equip ready watch');
  await page.locator('[data-card^="event:"]').first().click();
  await confirmCard(page);
  await followAll(page, 'shopControls buyMore pickUp placeBlocker face');
  // It carries on for a player who goes their own way.
  await expect(plateOf(page)).toHaveAttribute('data-lesson', 'buyMore');
  await startBattle(page);
  await page.waitForFunction(() => window.board.view().battle.paused);
  await followAll(page, 'order orderMachine orderTile watch');

  await expect(page.getByRole('dialog', { name: 'Tutorial complete' })).toBeVisible();
  await button(page, 'Play on').click();
  await expect(page.getByTestId('coach')).toBeVisible();
  expect((await viewOf(page)).round).toBe(4);
  expect(await piecesOf(page)).toContainEqual(
    expect.objectContaining({ level: 2, items: [expect.anything()] }),
  );
});

test('the tutorial follows the keyboard, and can be skipped and taken again', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Learn to play/).press('Enter');
  for (const [lesson, keys] of [
    ['beacon', ['Enter']],
    ['gate', ['Enter']],
    ['buy', ['2', '2']],
    ['pickUp', ['ArrowUp', 'Enter']],
  ]) {
    await expect(plateOf(page)).toHaveAttribute('data-lesson', lesson);
    // The cursor picks among what is drawn, and a purchase is drawn a frame after its lesson.
    await settled(page);
    for (const key of keys) await page.keyboard.press(key);
  }
  await expect(plateOf(page)).toHaveAttribute('data-lesson', /^place/);

  await expect(button(page, /^Reroll/)).toHaveCount(0);
  await button(page, 'Skip tutorial').press('Enter');
  await expect(button(page, /^Reroll/)).toBeVisible();
  await expect(page.getByTestId('coach')).toBeVisible();
  await expect(page.getByTestId('pointer')).toHaveCount(0);

  await button(page, 'Menu').click();
  await button(page, /^Save and/).click();
  await button(page, 'Tutorial').click();
  await expect(plateOf(page)).toHaveAttribute('data-lesson', 'beacon');
});

test('leaving from the end of the tutorial keeps the run', async ({ page, host }) => {
  await takeOver(page, host, '--round', '4', '--seed', 'lessons-1284', '--difficulty', 'easy');
  await button(page, 'Save and go to the title').click();
  await button(page, /^Continue/).click();
  await expect(page.getByTestId('coach')).toBeVisible();
  expect((await viewOf(page)).round).toBe(4);
});

test('the codex says which foundry sits out, and is searched and followed by its links', async ({
  page,
  host,
}) => {
  await takeOver(page, host, '--round', '1', '--seed', '7');
  const foundry = new RegExp(`^${(await viewOf(page)).briefing.absentFoundry}`, 'i');
  await button(page, 'Menu').click();
  await button(page, 'Codex').click();
  const codex = page.getByRole('dialog', { name: 'Codex' });
  const tiles = codex.getByRole('listitem');
  await expect(codex.getByText('sits this run out')).toHaveText(foundry);
  await expect(tiles.filter({ hasText: 'Sits out' })).toHaveCount((await tiles.count()) / 6);

  await codex.getByRole('searchbox').fill((await viewOf(page)).briefing.absentFoundry);
  await expect(tiles.first()).toHaveText(foundry);
  await expect(codex.getByRole('article')).toContainText('None of this foundry’s machines is on offer');

  await codex.getByRole('searchbox').fill('stoker');
  await expect(codex.getByTestId('sheet')).toHaveAccessibleName('Stoker');
  const attack = codex.locator('[data-stat="attack"] b');
  const atRankOne = Number(await attack.textContent());
  await codex.getByRole('radio', { name: 'Rank 3' }).click();
  expect(Number(await attack.textContent())).toBeGreaterThan(atRankOne);

  await codex.getByRole('navigation', { name: 'See also' }).getByRole('button', { name: 'Cinder' }).click();
  await expect(codex.getByTestId('sheet')).toHaveAccessibleName('Cinder');
  await button(page, 'Back to Stoker').click();
  await expect(codex.getByTestId('sheet')).toHaveAccessibleName('Stoker');
});
