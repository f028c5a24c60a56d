import { defineConfig } from '@playwright/test';
import { chromiumOptions, PAINT_ON_CPU } from './test/e2e/support/chromium.ts';

/** A test that looks at the picture or at its motion turns these back on. */
const UNSEEN = { isDry: true, reducedMotion: 'reduce' };

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e', use: UNSEEN },
    { name: 'package', testDir: 'test/package', use: UNSEEN },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: chromiumOptions(PAINT_ON_CPU),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
