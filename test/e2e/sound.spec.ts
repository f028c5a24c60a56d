import { join } from 'node:path';
import { takeOver } from './board.ts';
import { button } from './playing.ts';
import { scriptOf } from './support/bundled.ts';
import { expect, test } from './support/fixtures.ts';

/** About 40 dB under full scale. */
const AUDIBLE = 0.01;
/** The mixer flattens whatever would pass 0.8. */
const CEILING = 0.799;

test.describe('rendered offline', () => {
  let script;

  test.beforeAll(async () => {
    script = await scriptOf(join(import.meta.dirname, 'offlineSound.ts'), 'offline');
  });

  test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

  test('a busy battle at full volume is neither silent nor clipped', async ({ page }) => {
    const [all, effects] = await page.evaluate(async () => {
      const { render, busyBattle, levelsOf, LOUDEST } = window.offline;
      const takes = [
        await render(12, busyBattle),
        await render(12, busyBattle, { ...LOUDEST, musicVolume: 0 }),
      ];
      return takes.map(levelsOf);
    });
    expect(all.peak).toBeLessThan(CEILING);
    expect(Math.min(...effects.rmsBySecond.slice(1))).toBeGreaterThan(AUDIBLE);
  });

  test('every sound reaches its peak, and the limiter holds them all at once', async ({ page }) => {
    const { misses, peak } = await page.evaluate(async () => {
      const { render, everySound, bake, levelsOf } = window.offline;
      const baked = await Promise.all(everySound().map(bake));
      const din = await render(3, (mixer) =>
        Promise.all(everySound().map((sound) => mixer.play({ sound }, 0.5))),
      );
      return {
        misses: everySound().filter(
          (sound, index) => !(Math.abs(levelsOf(baked[index]).peak - sound.peak) < 0.001),
        ),
        peak: levelsOf(din).peak,
      };
    });
    expect(misses).toEqual([]);
    expect(peak).toBeLessThan(1);
  });

  test('a loop lasts while it is asked for, and then fades by itself', async ({ page }) => {
    const { rmsBySecond } = await page.evaluate(async () => {
      const { render, sounds, levelsOf } = window.offline;
      const channel = async (mixer) => {
        for (let time = 0; time < 3; time += 0.1) await mixer.sustain(sounds.channel, time);
      };
      return levelsOf(await render(7, channel));
    });
    expect(Math.min(...rmsBySecond.slice(0, 3))).toBeGreaterThan(AUDIBLE);
    expect(rmsBySecond[6]).toBeLessThan(1e-5);
  });
});

test('sound is loaded at the first press and no sooner, and starts without a complaint', async ({
  page,
  host,
}) => {
  const warnings = [];
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.contexts.push(this);
      }
    };
    window.started = 0;
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start(...times) {
        if (window.contexts.includes(this.context)) window.started++;
        super.start(...times);
      }
    };
  });
  await takeOver(page, host, '--round', '2');
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await button(page, /^Freeze/).click();
  await page.waitForFunction(() => window.started > 0);
  expect(await page.evaluate(() => window.contexts.map(({ state }) => state))).toEqual(['running']);
  expect(warnings).toEqual([]);
});
