import { test as base, expect, type Page } from '@playwright/test';
import { HostProcess } from './hostProcess.ts';

export { expect };

/** Opens the game at the quality that a software renderer can keep up with. */
export async function visit(page: Page, address: string) {
  const url = new URL(address);
  url.searchParams.set('quality', 'low');
  // An address that differs only in its fragment would not load the page again.
  await page.goto('about:blank');
  await page.goto(url.href);
}

interface Fixtures {
  /** Not yet started, so that a test can say how: `await host.play('--round', '5')`. */
  host: HostProcess;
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
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide) => {
    const host = new HostProcess();
    await provide(host);
    await host.dispose();
  },

  pageErrors: [
    // Naming the host makes it outlive this check, so that a page is not blamed for losing it.
    async ({ context, host: _ }, provide) => {
      const errors = [];
      watch(context, errors);
      await provide(errors);
      expect(errors, 'errors in the page').toEqual([]);
    },
    { auto: true },
  ],

  newPlayer: async ({ browser, pageErrors }, provide) => {
    const contexts = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, pageErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
