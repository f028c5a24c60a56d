import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect, visit } from '../e2e/support/fixtures.ts';
import { HostProcess } from '../e2e/support/hostProcess.ts';

export const shell = (command: string) => execSync(command, { encoding: 'utf8', stdio: 'pipe' });

/** `folder` lies outside the checkout, where nothing can be found in our node_modules by accident. */
export const test = base.extend<{ folder: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
    await provide(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Serves the game with the given command line, and fights the first wave in it. */
export async function playFirstRound(page: Page, cli: string) {
  const host = new HostProcess(cli);
  try {
    await host.play('--round', '1');
    await visit(page, host.ownerUrl);
    await expect(page.getByRole('heading', { name: /^Round 1/ })).toBeVisible();
    // The first press only warns that the board is empty.
    await page.getByRole('button', { name: /^Ready/ }).click();
    await page.getByRole('button', { name: /^Ready/ }).click();
    await page.getByRole('button', { name: /^Skip/ }).click();
    await expect(page.getByRole('heading', { name: /^Round 2/ })).toBeVisible();
  } finally {
    await page.close();
    await host.dispose();
  }
}
