import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { importBundled } from '../e2e/support/bundled.ts';
import { test as base } from '../e2e/support/fixtures.ts';
import { keepTally } from '../e2e/support/tally.ts';
import { fitShutter } from './shutter.ts';

export const stagings = await importBundled(join(import.meta.dirname, 'stagings.ts'));

const FOLDER = process.env.SHOTS ?? 'screenshots';
const QUALITY = process.env.QUALITY ?? 'high';
const SIZES = (process.env.SIZES ?? '1920x1080,844x390,1280x720').split(',');
const PHONE_HEIGHT = 390;

export async function enter(page, address, query = '') {
  await page.addInitScript(keepTally, { isDry: true });
  await page.addInitScript(fitShutter);
  const url = new URL(address);
  url.search = `quality=${QUALITY}&${query}`;
  await page.goto(url.href);
}

export const rest = (page) => page.evaluate(() => window.shutter.rest());

export const test = base.extend({
  /** Opens the game on a host that begins with `run`, and gives the host. */
  open: async ({ page }, provide) => {
    let host;
    await provide(async ({ query, ...options } = {}) => {
      host = await stagings.startStagedHost(options);
      await enter(page, host.ownerUrl, query);
      return host;
    });
    await page.close();
    await host?.close();
  },

  /** Takes one moment at every size: once all has come to rest, at a tick of the battle, or where a film has stepped to. */
  shoot: async ({ page, context }, provide) => {
    const session = await context.newCDPSession(page);
    const playedAt = page.viewportSize();

    await provide(async (name, { tick, isStepped } = {}) => {
      await page.mouse.move(0, 0);
      if (!tick && !isStepped) await rest(page);
      await page.evaluate((at) => window.shutter.freeze(at), tick);
      for (const size of SIZES) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        await page.evaluate(
          (isPhone) => window.shutter.expose(isPhone),
          height <= PHONE_HEIGHT || width < height,
        );
        const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
        await mkdir(join(FOLDER, size), { recursive: true });
        await writeFile(join(FOLDER, size, `${name}.png`), data, 'base64');
      }
      await page.setViewportSize(playedAt);
      await page.evaluate(() => window.shutter.thaw());
    });
  },
});
