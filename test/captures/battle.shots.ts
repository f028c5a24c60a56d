/** The README's animation: the thick of a wave, and then the fall of a boss. It needs `img2webp`, of Debian's `webp`. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import bosses from '../../content/data/bosses.json' with { type: 'json' };
import { stagings, test } from '../screenshots/camera.ts';
import { startFilm } from '../screenshots/film.ts';

const FILE = 'docs/images/battle-animated.webp';
const MOST_BYTES = 3_000_000;
const FRAMES_PER_SECOND = 10;
/** Of the window's 1280 by 720. */
const SCALE = 0.75;
const WEBP_QUALITY = 70;
/** Played before the first frame, so that shots are already in the air. */
const RUN_UP_SECONDS = 0.6;

const bossRound = () => stagings.withFallInTheOpen(bosses.map(({ id }) => stagings.facing(id, 'snow')));

const CLIPS = [
  {
    seconds: 4,
    stage: () => stagings.beforeThickOf(stagings.inBiome(stagings.prepOf(7), 'meadow'), 4, RUN_UP_SECONDS),
  },
  {
    seconds: 3,
    stage: () => stagings.beforeGiants('death', bossRound(), 1.6 + RUN_UP_SECONDS),
  },
];

test('battle', async ({ context }, { outputDir }) => {
  // If the encoder is missing, this says so before the filming and not after it.
  execFileSync('img2webp', ['-version']);
  await mkdir(outputDir, { recursive: true });
  const frames = [];
  for (const { seconds, stage } of CLIPS) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const clip = { x: 0, y: 0, ...page.viewportSize(), scale: SCALE };
    const film = await startFilm(page, stage());
    await film.advance(RUN_UP_SECONDS);
    for (let frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
      await film.advance(1 / FRAMES_PER_SECOND);
      await page.evaluate(() => window.shutter.freeze().then(() => window.shutter.expose(false)));
      const { data } = await session.send('Page.captureScreenshot', { clip, optimizeForSpeed: true });
      await page.evaluate(() => window.shutter.thaw());
      frames.push(`${outputDir}/${frames.length}.png`);
      await writeFile(frames.at(-1), data, 'base64');
    }
    await film.close();
  }
  const timing = ['-d', Math.round(1000 / FRAMES_PER_SECOND), '-lossy', '-q', WEBP_QUALITY].map(String);
  execFileSync('img2webp', [...timing, ...frames, '-o', FILE]);
  expect(statSync(FILE).size).toBeLessThan(MOST_BYTES);
});
