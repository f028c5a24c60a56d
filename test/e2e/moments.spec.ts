import { fitShutter } from '../screenshots/shutter.ts';
import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

test("a press ends a warden's entrance, and still does what it was for", async ({ page, stage }) => {
  const host = await stage(({ startPacedHost, modesStartingAt, atWardensEntrance }) =>
    startPacedHost(modesStartingAt(atWardensEntrance())),
  );
  await page.addInitScript(fitShutter);
  await visit(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  await expect(button(page, 'Set out')).toBeVisible();
  // With the scene's clock stopped, nothing but a press can end the moment.
  await page.evaluate(() => window.shutter.slowTo(0));
  await button(page, 'Set out').click();
  const card = page.locator('[data-moment-card]');
  await expect(card).toBeVisible();
  await expect(card).toHaveAttribute('data-kicker', 'Warden');

  await button(page, 'Pause').click();
  await expect(card).toBeHidden();
  await expect.poll(() => host.state().fight.paused).toBe(true);
});
