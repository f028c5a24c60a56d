import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

test('a browser that lacks what the game needs gets a plain page in both languages, and no link to the host', async ({
  page,
  host,
  pageErrors,
}) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await expect(button(page, /^Settings/)).toBeVisible();
  await expect(page.locator('#old-browser')).toHaveCount(0);

  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.addInitScript(() => {
    const supports = CSS.supports;
    CSS.supports = (...query) => !query[0].includes(':has') && supports(...query);
  });
  await visit(page, host.ownerUrl);
  await expect(page.getByRole('heading')).toHaveText([/too old/, /版本过旧/]);
  await expect(page.getByRole('listitem')).toHaveText([
    /Chrome, Edge \d+$/,
    /Firefox \d+$/,
    /Safari.* \d+\.\d$/,
  ]);
  await expect.poll(() => pageErrors).toEqual([expect.stringContaining('no #root')]);
  pageErrors.length = 0;
  expect(sockets).toEqual([]);
});
