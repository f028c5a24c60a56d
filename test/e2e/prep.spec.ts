import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sitDown, viewOf } from './board.ts';
import { button, tapTwice } from './playing.ts';
import { expect, test } from './support/fixtures.ts';

test('a player lures an elite with one press, reads the forecast and takes a bargain', async ({
  page,
  stage,
}) => {
  const host = await stage(({ startStagedHost, prepInLastStand }) => startStagedHost(prepInLastStand()));
  await sitDown(page, host);
  const seat = async () => (await viewOf(page)).seats[0];
  const roles = async () => (await seat()).wave.groups.map(({ role }) => role);
  const lastStand = page.getByRole('region', { name: 'Last stand' });
  const forecast = page.locator('[data-control="forecast"]');

  await test.step('the round has one hint, which is not given again', async () => {
    const hint = page.locator('[data-coach-hint]');
    await expect(hint).toHaveAttribute('data-coach-hint', 'lastStand');
    await button(page, 'Got it').click();
    await expect(hint).toHaveCount(0);
    await expect
      .poll(() => readFileSync(join(host.dataDir, 'settings.ini'), 'utf8'))
      .toContain('hintsSeen = lastStand');
    await page.reload();
    await expect(hint).toHaveAttribute('data-coach-hint', 'forecast');
  });

  await test.step('the bargains can be put off, and Ready warns of them', async () => {
    await expect(lastStand).toContainText('It lasts 3 waves');
    await lastStand.getByRole('button', { name: 'Later', exact: true }).click();
    await button(page, /^Ready/).click();
    await expect(page.getByText('Your last stand has a bargain for you to take.')).toBeVisible();
  });

  await test.step('the elite has a card, and is lured and let go', async () => {
    await page.locator('[data-control="lure"]').getByRole('button').first().click();
    await expect(page.getByTestId('sheet')).toContainText('Lure');
    await page.keyboard.press('Escape');
    await button(page, /^Lure/).click();
    await expect.poll(roles).toContain('lure');
    await page.keyboard.press('l');
    await expect.poll(roles).not.toContain('lure');
  });

  await test.step('the forecast explains itself', async () => {
    await expect(forecast).toHaveAttribute('data-forecast');
    await forecast.click();
    await expect(page.getByRole('tooltip')).toContainText('trial fight');
  });

  await test.step('a bargain takes two taps, and shows its waves', async () => {
    const [card] = (await viewOf(page)).own.bargains;
    await button(page, 'Last stand: take a bargain').click();
    await tapTwice(lastStand.locator(`[data-card="bargain:${card}"]`));
    await expect(page.getByTestId('bargain')).toContainText('3 waves left');
    expect((await seat()).bargain.card).toBe(card);
  });
});
