/** Debian's Firefox, over WebDriver BiDi. */
import { launch } from 'puppeteer-core';

export async function startFirefox({ env, width, height, onError }) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    // A headless Firefox has no WebGL here, and a clipboard of its own.
    headless: false,
    env,
    defaultViewport: { width, height },
    timeout: 180_000,
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': 1 },
  });
  // In the first tab the address bar keeps the keyboard.
  const page = await browser.newPage();
  page.on('console', (message) => message.type() === 'error' && onError(message.text()));
  page.on('pageerror', (error) => onError(String(error)));
  return {
    async open(url) {
      await page.goto(url, { timeout: 180_000 });
    },
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}
