import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

test('a tap on a link puts it in the QR code', async ({ page, stage }) => {
  const host = await stage(({ startHostOnTwoNetworks }) => startHostOnTwoNetworks());
  await visit(page, host.ownerUrl);
  await button(page, /^Play together/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(page, 'Host a room').click();
  const code = page.getByRole('img', { name: /^QR code/ });
  await expect(code).toHaveAccessibleName(/192\.0\.2\.1/);
  const first = await code.innerHTML();

  await button(page, /198\.51\.100\.1/).click();
  await expect(code).toHaveAccessibleName(/198\.51\.100\.1/);
  expect(await code.innerHTML()).not.toBe(first);
});
