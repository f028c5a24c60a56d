/** Every score at every danger, through the game's mixer at full volume. */
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import scenery from '../../assets/scenery.json' with { type: 'json' };
import { scriptOf } from '../e2e/support/bundled.ts';

const PICTURE = join(process.env.SHOTS ?? 'screenshots', 'mixes.png');
const BIOMES = Object.keys(scenery.biomes);
const DANGER_NAMES = ['calm', 'fighting', 'pressed', 'peril'];
/** Two phrases of four bars. */
const BARS = 8;
/** In LUFS. `rise` is the least that a danger adds to the one below, and `spread` the most that biomes differ by. */
const LOUDNESS = { least: -24, most: -11, rise: 0.7, spread: 2 };
/** The mixer flattens whatever would pass 0.8. */
const CEILING = 0.799;

const TAKES = [
  ...BIOMES.map((score) => ({ score, dangers: [0, 1, 2, 3] })),
  { score: 'boss', dangers: [1, 2, 3] },
  ...['title', 'victory', 'defeat'].map((score) => ({ score, dangers: [0] })),
];

test('mixes', async ({ page }) => {
  await page.setViewportSize({ width: 1800, height: 720 });
  await page.setContent('<!doctype html><body style="margin: 0; font-size: 0; background: black">');
  await page.addScriptTag({ content: await scriptOf(join(import.meta.dirname, 'soundMeters.ts'), 'meters') });
  const measured = {};
  for (const take of TAKES) {
    measured[take.score] = await page.evaluate(
      async ([{ score, dangers }, bars, names]) => {
        const { render, music, sounds, levelsOf, loudnessOf, spectrogramOf } = window.meters;
        const seconds = Math.round((dangers.length * bars * 240) / sounds.music[score].tempo);
        const buffer = await render(seconds, music(score, dangers));
        const loudness = await loudnessOf(buffer, dangers.length);
        const labels = dangers.map(
          (danger, part) => `${score}, ${names[danger]}: ${loudness[part].toFixed(1)} LUFS`,
        );
        document.body.append(await spectrogramOf(buffer, labels));
        return { loudness, labels, peak: levelsOf(buffer).peak };
      },
      [take, BARS, DANGER_NAMES],
    );
    console.log(`${measured[take.score].labels.join('; ')}; peak ${measured[take.score].peak.toFixed(2)}`);
  }
  await page.screenshot({ path: PICTURE, fullPage: true });

  for (const [score, { loudness, peak }] of Object.entries(measured)) {
    expect.soft(peak, `${score}: peak`).toBeLessThan(CEILING);
    expect.soft(Math.min(...loudness), `${score}: quietest`).toBeGreaterThan(LOUDNESS.least);
    expect.soft(Math.max(...loudness), `${score}: loudest`).toBeLessThan(LOUDNESS.most);
    for (const [below, level] of loudness.slice(1).entries())
      expect.soft(level - loudness[below], `${score}: rise ${below + 1}`).toBeGreaterThan(LOUDNESS.rise);
  }
  for (const [danger, name] of DANGER_NAMES.entries()) {
    const levels = BIOMES.map((biome) => measured[biome].loudness[danger]);
    expect.soft(Math.max(...levels) - Math.min(...levels), `${name}: spread`).toBeLessThan(LOUDNESS.spread);
  }
});
