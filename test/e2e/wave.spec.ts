import { sitDown, startBattle, viewOf } from './board.ts';
import { button, skipBattle, tapTwice } from './playing.ts';
import { expect, test } from './support/fixtures.ts';

test('a player reads what a wave asks and carries, and takes the relic of its objective', async ({
  page,
  stage,
}) => {
  await sitDown(
    page,
    await stage(({ startStagedHost, prepBeforeObjective }) => startStagedHost(prepBeforeObjective())),
  );
  const { salvage } = (await viewOf(page)).seats[0].wave.groups.find((group) => group.salvage);
  const carried = page.locator(`[data-salvage="${salvage}"]`).first();
  const part = await carried.locator('b').textContent();

  await test.step('the wave panel shows the carrier, its part and the answers', async () => {
    await expect(page.getByRole('img', { name: 'Carries salvage' })).toHaveCount(1);
    await page.locator('[data-family]').first().click();
    await expect(page.getByRole('tooltip')).toContainText('Also answered by');
    await carried.click();
    await expect(page.getByTestId('sheet')).toHaveAccessibleName(part);
    await button(page, 'Close').click();
  });

  await startBattle(page);
  await skipBattle(page);
  await expect(page.getByTestId('summary')).toContainText(`Salvaged ${part}.`);

  await test.step('Ready does not pass the relics by', async () => {
    const relics = page.locator('[data-card^="relic:"]');
    const { own, seats } = await viewOf(page);
    await expect(relics).toHaveCount(own.prizes.length);
    const [first, last] = await Promise.all(
      [relics.first(), relics.last()].map((card) => card.locator('b').first().textContent()),
    );
    await button(page, 'Later').click();
    await button(page, /^Ready/).click();
    await expect(page.getByText(`If you go on, you get ${first}.`)).toBeVisible();

    await button(page, 'Take your relic').click();
    await tapTwice(relics.last());
    await expect(page.getByRole('group', { name: last })).toHaveAttribute('data-held', 'relic');
    expect((await viewOf(page)).seats[0].cards).toEqual([...seats[0].cards, own.prizes.at(-1)]);
  });
});
