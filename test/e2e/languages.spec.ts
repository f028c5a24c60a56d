import { readdirSync, readFileSync } from 'node:fs';
import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

const CHINESE = 'content/text/zh-CN';
const read = (file) => readFileSync(`${CHINESE}/${file}`, 'utf8');

test('Chinese is chosen in the settings, and the bundled fonts have every letter of it', async ({
  page,
  host,
}) => {
  const { languageName, title } = JSON.parse(read('settings.json'));
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await host.play();
  await visit(page, host.ownerUrl);
  await expect(button(page, 'Settings')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  expect(fetched.join()).not.toContain('noto-sans-sc');

  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: languageName }).click();
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');

  const letters = [
    ...new Set(
      readdirSync(CHINESE)
        .map(read)
        .join()
        .match(/[\p{L}\p{P}]/gu),
    ),
  ].join('');
  await page.evaluate(async (textContent) => {
    const sample = Object.assign(document.createElement('p'), { id: 'sample', textContent });
    document.body.append(sample);
    await document.fonts.load(`500 1em ${getComputedStyle(sample).fontFamily}`, textContent);
  }, letters);
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: '#sample' });
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
  expect(fonts.map(({ familyName }) => familyName).join()).toContain('Noto Sans SC');
  expect(fonts.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
});
