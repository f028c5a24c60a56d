/** The README's pictures and its animation. They need `cwebp` and `img2webp`, of Debian's `webp`. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { playToLiveliest, sitAtLateBattles } from '../e2e/lateBattlePage.ts';
import { button } from '../e2e/playing.ts';
import { enter, rest, stagings, test } from '../screenshots/camera.ts';
import { startFilm } from '../screenshots/film.ts';

const ANIMATION = 'docs/images/battle-animated.webp';
const MOST_BYTES = 3_000_000;
const FRAMES_PER_SECOND = 10;
const QUALITY = { still: '86', animation: '60' };
/** Played before the first frame, so that shots are already in the air. */
const RUN_UP_SECONDS = 0.6;

/** Those of the clarity test, which no bot has to play up to. */
const FILMED = ['scarecrow', 'den-mother'];
const PICTURED = 'cauldron';
const PREP_ROUND = 6;
const SECONDS_EACH = 2;

// If the encoders are missing, this says so before the filming and not after it.
test.beforeAll(() => void execFileSync('img2webp', ['-version']));

/** Has the present moment really drawn, and saves it. */
async function snap(page, name) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => window.shutter.freeze().then(() => window.shutter.expose(false)));
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  await page.evaluate(() => window.shutter.thaw());
  await session.detach();
  const file = test.info().outputPath(`${name}.png`);
  await writeFile(file, data, 'base64');
  return file;
}

async function saveStill(page, name) {
  execFileSync('cwebp', [
    '-quiet',
    '-q',
    QUALITY.still,
    await snap(page, name),
    '-o',
    `docs/images/${name}.webp`,
  ]);
}

test('title', async ({ page, open }) => {
  await open();
  await button(page, /^Quick start/).waitFor();
  await rest(page);
  await saveStill(page, 'title');
});

test('prep', async ({ page, open }) => {
  await open({ run: stagings.prepOf(PREP_ROUND, { biome: 'meadow' }) });
  await button(page, /^Ready/).waitFor();
  await rest(page);
  const hint = button(page, 'Got it');
  while (await hint.isVisible()) await hint.click();
  await page.mouse.move(0, 0);
  await rest(page);
  await saveStill(page, 'prep');
});

test('battle', async ({ page, stage }) => {
  const host = await stage((staging) => staging.startLateBattleHost());
  await enter(page, host.ownerUrl);
  await sitAtLateBattles(page);
  await playToLiveliest(
    page,
    host,
    host.battles.find(({ name }) => name === PICTURED),
  );
  await saveStill(page, 'battle');
});

test('animation', async ({ context }) => {
  const frames = [];
  for (const name of FILMED) {
    const page = await context.newPage();
    const film = await startFilm(
      page,
      stagings.beforeThickOf(stagings.lateBattle(name), SECONDS_EACH, RUN_UP_SECONDS),
    );
    await film.advance(RUN_UP_SECONDS);
    for (let frame = 0; frame < SECONDS_EACH * FRAMES_PER_SECOND; frame++) {
      await film.advance(1 / FRAMES_PER_SECOND);
      frames.push(await snap(page, frames.length));
    }
    await film.close();
  }
  const timing = ['-d', String(1000 / FRAMES_PER_SECOND), '-lossy', '-q', QUALITY.animation];
  execFileSync('img2webp', [...timing, ...frames, '-o', ANIMATION]);
  expect(statSync(ANIMATION).size).toBeLessThan(MOST_BYTES);
});
