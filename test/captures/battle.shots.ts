/** The README's animation: the thick of some late battles. It needs `img2webp`, of Debian's `webp`. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { stagings, test } from '../screenshots/camera.ts';
import { startFilm } from '../screenshots/film.ts';

const FILE = 'docs/images/battle-animated.webp';
const MOST_BYTES = 3_000_000;
const FRAMES_PER_SECOND = 10;
const WEBP_QUALITY = 58;
/** Played before the first frame, so that shots are already in the air. */
const RUN_UP_SECONDS = 0.6;

/** Those of the clarity test, which no bot has to play up to. */
const BATTLES = ['scarecrow', 'den-mother'];
const SECONDS_EACH = 2.5;

test('battle', async ({ context }, { outputDir }) => {
  // If the encoder is missing, this says so before the filming and not after it.
  execFileSync('img2webp', ['-version']);
  await mkdir(outputDir, { recursive: true });
  const frames = [];
  for (const name of BATTLES) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const film = await startFilm(
      page,
      stagings.beforeThickOf(stagings.lateBattle(name), SECONDS_EACH, RUN_UP_SECONDS),
    );
    await film.advance(RUN_UP_SECONDS);
    for (let frame = 0; frame < SECONDS_EACH * FRAMES_PER_SECOND; frame++) {
      await film.advance(1 / FRAMES_PER_SECOND);
      await page.evaluate(() => window.shutter.freeze().then(() => window.shutter.expose(false)));
      const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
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
