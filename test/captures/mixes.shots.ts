/** Every score at every danger, through the game's mixer at the default volumes. */
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import scenery from '../../assets/scenery.json' with { type: 'json' };
import { scriptOf } from '../e2e/support/bundled.ts';

const PICTURE = join(process.env.SHOTS ?? 'screenshots', 'mixes.png');
const BIOMES = Object.keys(scenery.biomes);
const DANGER_NAMES = ['calm', 'fighting', 'pressed', 'peril'];
/** Far enough into the second phrase for every tune to have begun. */
const BARS = 6;
/** In LUFS. `rise` is the least that a danger adds to the one below, and `spread` the most that biomes differ by. */
const LOUDNESS = { least: -31, most: -18, rise: 1, spread: 2 };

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
  for (const { score, dangers } of TAKES) {
    measured[score] = [];
    for (const danger of dangers) {
      const level = await page.evaluate(
        async ({ cue, bars, name }) => {
          const { renderMusic, loudnessOf, spectrogramOf } = window.meters;
          const buffer = await renderMusic(cue, bars);
          const loudness = await loudnessOf(buffer);
          document.body.append(spectrogramOf(buffer, `${cue.score}, ${name}: ${loudness.toFixed(1)} LUFS`));
          return loudness;
        },
        { cue: { score, danger }, bars: BARS, name: DANGER_NAMES[danger] },
      );
      measured[score].push(level);
    }
    console.log(`${score}: ${measured[score].map((level) => level.toFixed(1)).join(', ')} LUFS`);
  }
  await page.screenshot({ path: PICTURE, fullPage: true });

  for (const [score, loudness] of Object.entries(measured)) {
    expect.soft(Math.min(...loudness), `${score}: quietest`).toBeGreaterThan(LOUDNESS.least);
    expect.soft(Math.max(...loudness), `${score}: loudest`).toBeLessThan(LOUDNESS.most);
    for (const [below, level] of loudness.slice(1).entries())
      expect.soft(level - loudness[below], `${score}: rise ${below + 1}`).toBeGreaterThan(LOUDNESS.rise);
  }
  for (const [danger, name] of DANGER_NAMES.entries()) {
    const levels = BIOMES.map((biome) => measured[biome][danger]);
    expect.soft(Math.max(...levels) - Math.min(...levels), `${name}: spread`).toBeLessThan(LOUDNESS.spread);
  }
});
