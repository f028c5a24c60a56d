import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { clickAt, pieceAt, piecesOf, settled, startBattle, viewOf } from '../e2e/board.ts';
import { button, phaseIs, pickFirstCard, skipBattle } from '../e2e/playing.ts';
import { BUILD } from '../e2e/support/hostProcess.ts';
import { rest, stagings, test } from './camera.ts';

async function arrived(page) {
  await page.waitForFunction(() => window.board?.view());
  await rest(page);
  await settled(page);
}

test('briefing, doctrines, first prep, rehearsal and menu', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^New expedition/).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill(stagings.seedOf('meadow'));
  await button(page, 'Set out').click();
  await arrived(page);
  await shoot('briefing');
  await button(page, /^Choose a doctrine/).click();
  await phaseIs(page, 'doctrine');
  await shoot('doctrines');
  await pickFirstCard(page);
  await page.locator('[data-offer]').first().click();
  await shoot('first-prep');
  await button(page.getByTestId('sheet'), 'Close').click();
  await button(page, 'Rehearse').click();
  await page.getByTestId('forecast').getByText('would leak').waitFor();
  await shoot('rehearsal');
  await button(page, /^Back to prep/).click();
  await button(page, 'Menu').click();
  await shoot('menu');
});

test('tutorial', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Learn to play/).click();
  await button(page, 'Got it').click();
  await page.locator('[data-lesson=gate]').waitFor();
  await shoot('tutorial');
});

test('late prep and event', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepOf(stagings.LAST_EVENT_ROUND - 1) });
  await arrived(page);
  await shoot('prep');
  const fielded = (await piecesOf(page)).filter(({ kind, place }) => kind === 'unit' && place.on === 'board');
  await clickAt(page, await pieceAt(page, fielded.toSorted((a, b) => a.level - b.level).at(-1).id));
  await page.getByTestId('sheet').getByRole('button').first().waitFor();
  await shoot('prep-card');
  await page.keyboard.press('Escape');
  await startBattle(page);
  await skipBattle(page);
  await shoot('event');
});

test('warden and route', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepBeforeWarden(1) });
  await arrived(page);
  await shoot('warden-prep');
  await startBattle(page);
  await skipBattle(page);
  await phaseIs(page, 'route');
  await shoot('route');
});

test('report of leaks', async ({ page, open, shoot }) => {
  await open({ run: stagings.thinned(stagings.prepOf(7, { biome: 'desert' })) });
  await arrived(page);
  await startBattle(page);
  await skipBattle(page);
  await shoot('after-leaks');
  await button(page, 'Battle report').click();
  await shoot('report');
});

test('results', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepOf(stagings.LAST_ROUND) });
  await arrived(page);
  while ((await viewOf(page)).phase !== 'results') {
    await startBattle(page);
    await skipBattle(page);
  }
  await shoot('results');
});

test('replays', async ({ page, open, shoot }) => {
  const { dataDir } = await open();
  const file = join(dataDir, 'replays/duo.replay.json');
  mkdirSync(dirname(file), { recursive: true });
  const run = '--seed 3 --players 2 --length short --difficulty easy'.split(' ');
  execFileSync(process.execPath, [join(BUILD, 'node/cli.mjs'), 'simulate', ...run, '--record', file]);
  await button(page, 'Replays').click();
  await button(page, 'Watch').waitFor();
  await shoot('replays');
  await button(page, 'Watch').click();
  await page.getByLabel('Battle', { exact: true }).selectOption({ label: 'Round 4' });
  await page.waitForFunction(() => window.board.view().round === 4);
  await page.getByRole('slider', { name: 'Time' }).fill('210');
  await rest(page);
  await shoot('replay', { tick: 210 });
});
