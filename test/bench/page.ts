import { chromium } from '@playwright/test';
import { chromiumOptions, PAINT_ON_CPU } from '../e2e/support/chromium.ts';
import { startStagedHost } from '../e2e/support/stagedHost.ts';
import { keepTally } from '../e2e/support/tally.ts';

/** Opens the built game on a host of its own, with its drawing counted and not carried out. */
export async function withGame({ quality, run, before = (_page) => {} }, measure) {
  const host = await startStagedHost({ run });
  const browser = await chromium.launch(chromiumOptions(PAINT_ON_CPU));
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', console.error);
    page.setDefaultTimeout(60_000);
    await page.addInitScript(keepTally, { isDry: true });
    before(page);
    await page.goto(host.ownerUrl.replace('#', `?quality=${quality}#`));
    await measure(page, await page.context().newCDPSession(page));
  } finally {
    await browser.close();
    await host.close();
  }
}
