/** Frames that the software renderer really draws on low, in turns with the first release, in the same browser. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { settled } from '../e2e/board.ts';
import { chromiumOptions, PAINT_ON_CPU } from '../e2e/support/chromium.ts';
import { keepTally } from '../e2e/support/tally.ts';
import { crowdOf, roundOf, todaysGame } from './battles.ts';
import { checkOutRelease, RELEASE_COMMIT } from './releaseTree.ts';
import { report, reportAtLeast } from './report.ts';

const BATTLES = { 'round 8': (game) => roundOf(game, 8), '150 units': crowdOf };
const TURNS = 3;
const TURN_MS = 2500;
/** The first turn is not counted: the wave comes in, and shaders are compiled. */
const WARM_UP_MS = 3000;
const LEAST_GAIN = 1.5;

const RELEASE_ENTRY = `
  export { takeOverAt } from './electron/cli/takeOver.ts';
  export { crowdSpec } from './sim/bench/crowd.ts';
  export { applyCommand } from './sim/expedition/apply.ts';
  export { startFight } from './sim/expedition/fights/start.ts';
  export { startStagedHost } from './test/e2e/support/stagedHost.ts';`;
/** The one package of the release that is no longer installed. It only wrote its host's settings. */
const RELEASE_WRITER = `export { writeFile as default } from 'node:fs/promises';`;
const RELEASE_BUILD = `
  import { bundle } from './build/bundle.js';
  await bundle('renderer', 'dist');
  await bundle('node', 'dist', { rolldownOptions: { input: { game: 'game.ts' } } });`;

/** It is built by its own scripts, once. */
async function releasedGame() {
  const name = `game-${RELEASE_COMMIT}`;
  const dist = resolve('node_modules/.cache', name, 'dist');
  const entry = join(dist, 'node/game.mjs');
  if (!existsSync(entry)) {
    const root = checkOutRelease(name);
    writeFileSync(join(root, 'game.ts'), RELEASE_ENTRY);
    mkdirSync(join(root, 'node_modules/write-file-atomic'), { recursive: true });
    writeFileSync(join(root, 'node_modules/write-file-atomic/index.js'), RELEASE_WRITER);
    execFileSync(process.execPath, ['--input-type=module', '-e', RELEASE_BUILD], { cwd: root });
  }
  const game = await import(pathToFileURL(entry).href);
  const staticDir = join(dist, 'renderer');
  return { ...game, startStagedHost: (options) => game.startStagedHost({ ...options, staticDir }) };
}

async function open(browser, host) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.on('pageerror', console.error);
  page.setDefaultTimeout(60_000);
  await page.addInitScript(keepTally);
  await page.goto(host.ownerUrl.replace('#', '?quality=low#'));
  await settled(page);
  await page.evaluate(comeToRest);
  return page;
}

/** Runs in the page: waits until the screen has refreshed a few times with nothing drawn. */
async function comeToRest() {
  for (let quiet = 0, calls; quiet < 5; quiet = calls === window.tally.calls ? quiet + 1 : 0) {
    calls = window.tally.calls;
    await new Promise(requestAnimationFrame);
  }
}

/** Lets the battle run, and pauses it again. On low a paused battle draws nothing, so the other page has the machine. */
async function takeTurn(page, system, milliseconds) {
  const pause = async (isPaused) => {
    await page.keyboard.press('Space');
    await page.waitForFunction((paused) => window.board.view().battle.paused === paused, isPaused);
  };
  const read = async () => {
    const counts = await page.evaluate(() => ({ frames: window.tally.frames.length, ms: performance.now() }));
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return { ...counts, cpu: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0) };
  };
  await pause(false);
  const from = await read();
  await delay(milliseconds);
  const to = await read();
  await pause(true);
  await page.evaluate(comeToRest);
  return { frames: to.frames - from.frames, ms: to.ms - from.ms, cpu: to.cpu - from.cpu };
}

/** For each game: its frames a second, and the CPU time of all the browser's processes for each frame. */
async function timeInTurns(games, stage) {
  const hosts = await Promise.all(games.map((game) => game.startStagedHost({ run: stage(game) })));
  const browser = await chromium.launch(chromiumOptions(PAINT_ON_CPU));
  try {
    const system = await browser.newBrowserCDPSession();
    const sides = [];
    for (const host of hosts) {
      const page = await open(browser, host);
      await takeTurn(page, system, WARM_UP_MS);
      sides.push({ page, turns: [] });
    }
    for (let turn = 0; turn < TURNS; turn++)
      for (const { page, turns } of sides) turns.push(await takeTurn(page, system, TURN_MS));
    return sides.map(({ turns }) => {
      const total = (figure) => turns.reduce((sum, turn) => sum + turn[figure], 0);
      return { rate: (total('frames') * 1000) / total('ms'), cpu: total('cpu') / total('frames') };
    });
  } finally {
    await browser.close();
    await Promise.all(hosts.map((host) => host.close()));
  }
}

export async function benchDrawnFrames() {
  const games = [await releasedGame(), todaysGame];
  for (const [name, stage] of Object.entries(BATTLES)) {
    const [before, now] = await timeInTurns(games, stage);
    report(`${name}, frames a second in ${RELEASE_COMMIT}`, before.rate);
    report(`${name}, frames a second now`, now.rate);
    reportAtLeast(`${name}, frames against ${RELEASE_COMMIT}`, now.rate / before.rate, 'times', LEAST_GAIN);
    report(`${name}, CPU a frame in ${RELEASE_COMMIT}`, before.cpu, 'ms');
    report(`${name}, CPU a frame now`, now.cpu, 'ms');
  }
}
