import { chromium } from '@playwright/test';
import { chromiumOptions, PAINT_ON_CPU } from '../e2e/support/chromium.ts';
import { startStagedHost } from '../e2e/support/stagedHost.ts';
import { keepTally } from '../e2e/support/tally.ts';

/** A page whose drawing is counted and not carried out. */
export async function withPage(measure) {
  const browser = await chromium.launch(chromiumOptions(PAINT_ON_CPU));
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', console.error);
    page.setDefaultTimeout(60_000);
    await page.addInitScript(keepTally, { isDry: true });
    await measure(page);
  } finally {
    await browser.close();
  }
}

export const openGame = (page, host, quality) =>
  page.goto(host.ownerUrl.replace('#', `?quality=${quality}#`));

/** Opens the built game in such a page, on a host of its own. */
export async function withGame({ quality, run, before = (_page) => {} }, measure) {
  const host = await startStagedHost({ run });
  try {
    await withPage(async (page) => {
      before(page);
      await openGame(page, host, quality);
      await measure(page, await page.context().newCDPSession(page));
    });
  } finally {
    await host.close();
  }
}
