/** `npm run screenshots [-- --project 1280x720] [-g WORDS]` fills `screenshots/SIZE`. */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';
import { chromiumOptions, PAINT_ON_CPU } from '../e2e/support/chromium.ts';

const SIZES = [
  { viewport: { width: 1920, height: 1080 } },
  { viewport: { width: 1280, height: 720 } },
  { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
];

export default defineConfig({
  ...base,
  use: { ...base.use, launchOptions: chromiumOptions(PAINT_ON_CPU) },
  testMatch: '*.shots.ts',
  outputDir: '../../test-results',
  projects: SIZES.map((use) => ({ name: `${use.viewport.width}x${use.viewport.height}`, use })),
});
