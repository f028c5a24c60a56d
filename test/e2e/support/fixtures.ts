import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { importBundled } from './bundled.ts';
import { HostProcess } from './hostProcess.ts';
import { keepTally } from './tally.ts';

export { expect };

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

let staging;
export const loadStaging = () => (staging ??= importBundled(join(import.meta.dirname, '../staging.ts')));

/** Opens the game at the quality that a software renderer can keep up with. */
export async function visit(page: Page, address: string, quality = 'low') {
  const url = new URL(address);
  url.searchParams.set('quality', quality);
  // An address that differs only in its fragment would not load the page again.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(url.href);
}

/** The browser itself logs each attempt to reach a host that is down. Any other error stays. */
export function forgiveLostHost(pageErrors: string[]) {
  const others = pageErrors.filter((error) => !/net::ERR_(CONNECTION|EMPTY_RESPONSE)|WebSocket/.test(error));
  pageErrors.splice(0, Infinity, ...others);
}

interface Fixtures {
  /** WebGL's draws are counted and not made: a software renderer would take most of the test's time. */
  isDry: boolean;
  /** Not yet started, so that a test can say how: `await host.play('--round', '5')`. */
  host: HostProcess;
  /** Starts a host inside the test's process: `await stage((staging) => staging.startPacedHost())`. */
  stage: <Host>(start: (staging) => Promise<Host>) => Promise<Host>;
  /** Every console error and uncaught exception of the test's pages. The test fails unless it ends empty. */
  pageErrors: string[];
  /** A page in a browser profile of its own, for another player. */
  newPlayer: (options?: object) => Promise<Page>;
}

function watch(context, errors) {
  context.on('weberror', (thrown) => errors.push(thrown.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
}

export const test = base.extend<Fixtures>({
  isDry: [false, { option: true }],

  context: async ({ context, isDry }, provide) => {
    if (isDry) await context.addInitScript(keepTally, { isDry });
    await provide(context);
  },

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide) => {
    const host = new HostProcess();
    await provide(host);
    await host.dispose();
  },

  // oxlint-disable-next-line no-empty-pattern -- As above.
  stage: async ({}, provide) => {
    let host;
    await provide(async (start) => (host = await start(await loadStaging())));
    await host?.close();
  },

  pageErrors: [
    // Naming the hosts makes them outlive this check, so that a page is not blamed for losing one.
    async ({ context, host: _host, stage: _stage }, provide) => {
      const errors = [];
      watch(context, errors);
      await provide(errors);
      expect(errors, 'errors in the page').toEqual([]);
    },
    { auto: true },
  ],

  newPlayer: async ({ browser, pageErrors, isDry }, provide) => {
    const contexts = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, pageErrors);
      if (isDry) await context.addInitScript(keepTally, { isDry });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
