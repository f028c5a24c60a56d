import { join } from 'node:path';
import { runnerImport } from 'vite';
import { test as base } from '../e2e/support/fixtures.ts';
import { keepTally } from '../e2e/support/tally.ts';

export const stagings = (await runnerImport(join(import.meta.dirname, 'stagings.ts'))).module;

const QUALITY = process.env.QUALITY ?? 'high';

/**
 * Runs in the page. A software renderer would take a second for each frame, so the game runs dry.
 * `expose` has one frame really drawn, and holds the game's next until the function that it gives is called.
 */
function fitShutter() {
  const request = requestAnimationFrame;
  const refresh = () => new Promise(request);
  let held = null;
  window.requestAnimationFrame = (callback) =>
    request((time) => (held ? held.push(callback) : callback(time)));

  const isPassing = (animation) =>
    animation.playState === 'running' && animation.effect.getTiming().iterations === 1;
  window.expose = async (tick) => {
    await document.fonts.ready;
    if (tick) while (window.board.frame().tick < tick) await refresh();
    else while (document.getAnimations().some(isPassing)) await refresh();
    const { tally } = window;
    const { calls } = tally;
    tally.isDry = false;
    // The scene draws again when a font arrives, even if nothing moves.
    document.fonts.dispatchEvent(new Event('loadingdone'));
    for (let wait = 0; wait < 3 && tally.calls === calls; wait++) await refresh();
    held = [];
    return () => {
      const waiting = held;
      [held, tally.isDry] = [null, true];
      waiting.forEach(requestAnimationFrame);
    };
  };
}

export const test = base.extend({
  /** Opens the game on a host that begins with `run`. */
  open: async ({ page }, provide) => {
    let host;
    await page.addInitScript(keepTally, { isDry: true });
    await page.addInitScript(fitShutter);
    await provide(async ({ query = '', ...options } = {}) => {
      host = await stagings.startStagedHost(options);
      await page.goto(host.ownerUrl.replace('#', `?quality=${QUALITY}&${query}#`));
    });
    await page.close();
    await host?.close();
  },

  /** Takes a picture once all has come to rest, or at a tick of the battle. */
  shoot: ({ page }, provide, { project }) =>
    provide(async (name, tick?) => {
      const shutter = await page.evaluateHandle((at) => window.expose(at), tick);
      await page.screenshot({ path: join('screenshots', project.name, `${name}.png`), timeout: 120_000 });
      await shutter.evaluate((release) => release());
    }),
});
