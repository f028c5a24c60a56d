/**
 * `npm run screenshots [-- -g WORDS]` fills `screenshots/SIZE`, or `$SHOTS/SIZE`. `SIZES=844x390` and `QUALITY=low` make it quicker,
 * and `LAST_PLATEAU_BUILD=FOLDER npx playwright test --config test/screenshots` uses a build that is already there.
 */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { chromiumOptions, PAINT_ON_CPU } from '../e2e/support/chromium.ts';

/** Hinting spaces small letters unevenly in a headless browser, as it does on no player's screen. */
const UNHINTED = '--font-render-hinting=none';

export default defineConfig({
  ...base,
  projects: [{ name: 'screenshots' }],
  fullyParallel: true,
  timeout: 600_000,
  use: { ...base.use, launchOptions: chromiumOptions([...PAINT_ON_CPU, UNHINTED]) },
  testMatch: '*.shots.ts',
  outputDir: '../../test-results',
});
