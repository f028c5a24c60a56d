/** `npm run capture` films a battle for the README, and `npm run soundcheck` measures and pictures every mix. */
import { defineConfig } from '@playwright/test';
import screenshots from '../screenshots/playwright.config.ts';

export default defineConfig({
  ...screenshots,
  projects: [{ name: 'captures' }],
  testMatch: '*.shots.ts',
  workers: 1,
});
