/** How long a player's lists take to open, with the usual number of entries and with ten times as many. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { button } from '../e2e/playing.ts';
import { startStagedHost } from '../e2e/support/stagedHost.ts';
import { asOwner, writeFiles } from '../electron/host/support/files.ts';
import { folderBeforeRecord, playedFolder } from './fullFolders.ts';
import { openGame, withPage } from './page.ts';
import { median, timePress } from './pressTimer.ts';
import { report } from './report.ts';

const USUAL = { replays: 120, designs: 20, runs: 10 };
const UNREAD_REPLAYS = 12;
const TIMES = 10;
const TURNS = 3;

/** Runs in the page. */
function untilThereAre([selector, count]) {
  return () => document.querySelectorAll(selector).length >= count;
}

async function timeOpening(page, name, selector, count = 1) {
  const time = await timePress(page, () => button(page, name).click(), untilThereAre, [selector, count]);
  await page.keyboard.press('Escape');
  return time;
}

/** Starts a host on the folder and opens its page, as a player would. `measure` is told how long the host took. */
async function visit(page, dataDir, measure) {
  const began = performance.now();
  const host = await startStagedHost({ dataDir });
  try {
    const startMs = performance.now() - began;
    await openGame(page, host, 'low');
    await button(page, 'Replays').waitFor();
    return await measure(host, startMs);
  } finally {
    await page.goto('about:blank');
    await host.close();
  }
}

async function inFolder(files, measure) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  try {
    return await measure(writeFiles(folder, files));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** In milliseconds, by what is opened. */
async function timeLists(page, factor) {
  const counts = Object.fromEntries(Object.entries(USUAL).map(([kind, count]) => [kind, count * factor]));
  const timeReplays = () => timeOpening(page, 'Replays', '[data-outcome]');
  const timeAll = async (_, startMs) => ({
    replays: await timeReplays(),
    record: await timeOpening(page, 'Record', '[data-won]'),
    runs: startMs + (await timeOpening(page, 'Saved runs', '[role=dialog] li', counts.runs)),
    designs: await timeOpening(page, /^Workshop/, '[data-tab=design] [data-picture]', counts.designs),
  });
  return inFolder(playedFolder(counts), async (folder) => {
    const unindexed = await visit(page, folder, timeReplays);
    const turns = [];
    while (turns.length < TURNS) turns.push(await visit(page, folder, timeAll));
    const typical = (kind) => median(turns.map((turn) => turn[kind]));
    return {
      [`${USUAL.replays} replays`]: typical('replays'),
      [`${USUAL.replays} replays that were never listed`]: unindexed,
      [`A record of ${USUAL.replays} runs`]: typical('record'),
      [`${USUAL.runs} saved runs`]: typical('runs'),
      [`${USUAL.designs} designs`]: typical('designs'),
    };
  });
}

/** From the title screen until the stored record has them all. */
function timeNewRecord(page, replays) {
  return inFolder(folderBeforeRecord(replays), (folder) =>
    visit(page, folder, async (host) => {
      const began = performance.now();
      const stored = async () => (await (await asOwner(host, 'record')).json().catch(() => null))?.data;
      let record;
      while ((record = await stored())?.unreadReplays?.length !== 0) await sleep(50);
      if (record.runs.length !== replays) throw new Error(`The record has ${record.runs.length} runs`);
      return performance.now() - began;
    }),
  );
}

export function benchOpening() {
  return withPage(async (page) => {
    const timeAll = async (factor) => ({
      ...(await timeLists(page, factor)),
      [`A new record from ${UNREAD_REPLAYS} replays`]: await timeNewRecord(page, UNREAD_REPLAYS * factor),
    });
    const [usual, many] = [await timeAll(1), await timeAll(TIMES)];
    for (const [name, time] of Object.entries(usual)) {
      const both = `${name} in ${Math.round(time)} ms, and ${TIMES} times as many in ${Math.round(many[name])} ms`;
      report(both, many[name] / time, 'times as long', TIMES);
    }
  });
}
