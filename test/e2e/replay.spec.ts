import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import tuning from '../../content/data/expedition-tuning.json' with { type: 'json' };
import { writeBegunRecord } from './begunRecord.ts';
import { frameOf, held, settled, startBattle, takeOver, viewOf } from './board.ts';
import { expect, loadStaging, test, visit } from './support/fixtures.ts';
import { BUILD } from './support/hostProcess.ts';

const LAST_ROUND = tuning.lengths.short.rounds.length;

const run = (...line) => execFileSync(process.execPath, [join(BUILD, 'node/cli.mjs'), ...line]).toString();
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const untilTick = (page, tick) =>
  page.waitForFunction((wanted) => window.board.frame()?.tick >= wanted, tick);
const tileWidth = (page) => page.evaluate(() => window.board.tile(1, 3).x - window.board.tile(0, 3).x);

/** It runs in the page, so that the fight is still on when the replay stops. */
function pauseAtSmallFight() {
  const isOn = /^(Duel|Clash):/.test(document.querySelector('[data-testid=caption]').textContent);
  if (isOn) document.querySelector('button[aria-label=Pause]').click();
  return isOn;
}

/** Gives the first seed on which two bots get to the last round. */
function recordWholeRun(file) {
  for (let seed = 1; seed <= 10; seed++) {
    const line = `simulate --seed ${seed} --players 2 --length short --difficulty easy --json --record`;
    const [{ round }] = JSON.parse(run(...line.split(' '), file)).matches;
    if (round === LAST_ROUND) return seed;
  }
  throw new Error('No seed up to 10 gets so far');
}

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press.click()]);
  return download.path();
}

test('a replay that Node recorded is checked in the browser, and can be wound, directed and debugged', async ({
  page,
  host,
}, info) => {
  const file = join(host.dataDir, 'replays/duo.replay.json');
  mkdirSync(join(host.dataDir, 'replays'));
  const seed = recordWholeRun(file);
  writeBegunRecord(host.dataDir);
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, 'Replays').click();
  await expect(page.getByRole('listitem')).toContainText(`Expedition · Easy · Seed ${seed}`);

  await test.step('a file that is cut short says so', async () => {
    writeFileSync(info.outputPath('half.json'), readFileSync(file).subarray(0, 5000));
    await page.locator('input[type=file]').setInputFiles(info.outputPath('half.json'));
    await expect(page.getByRole('alert')).toContainText('cut short');
  });

  await button(page, 'Watch').click();
  const battles = page.getByLabel('Battle', { exact: true });
  // The last battle's field is wider, and the director must outlast that change.
  await battles.selectOption({ label: `Round ${LAST_ROUND}: Final assault` });
  await page.waitForFunction(() => window.board.frame()?.assault);
  const { sites } = await viewOf(page);
  await expect(battles.locator('optgroup')).toHaveCount(sites.length);
  await battles.selectOption({ label: 'Round 4' });
  await page.waitForFunction(() => window.board.view().round === 4);
  expect((await viewOf(page)).battle.fields[0].layout.plateau.id).toBe(sites[0].map);
  await button(page, '1×').click();
  await page.waitForFunction(pauseAtSmallFight, null, { polling: 20 });
  await held(page);

  await test.step('the director has the camera until a hand takes it', async () => {
    const director = button(page, 'Director');
    await expect(director).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByTestId('caption')).not.toBeEmpty();
    await settled(page);
    const directed = await tileWidth(page);
    await page.mouse.move(640, 300);
    await page.mouse.wheel(0, 100);
    await expect(director).toHaveAttribute('aria-pressed', 'false');
    await button(page, /^Reset/).click();
    await expect.poll(() => tileWidth(page)).toBeLessThan(directed);
  });

  await test.step('each debug layer draws', async () => {
    await page.keyboard.press('F3');
    await expect(page.locator('[data-figure=tick] dd')).toHaveText(String((await frameOf(page)).tick));
    for (const layer of await page.getByRole('group', { name: 'Layers' }).getByRole('button').all()) {
      await layer.click();
      await expect(page.locator('[data-layer] > *').first()).toBeAttached();
      await layer.click();
      await expect(page.locator('[data-layer]')).toHaveCount(0);
    }
    await page.keyboard.press('F3');
  });

  await test.step('seeking back and forth comes to the same frame', async () => {
    const before = await frameOf(page);
    const time = page.getByRole('slider', { name: 'Time' });
    await time.press('Home');
    await page.waitForFunction(() => window.board.frame()?.tick === 0);
    await time.fill(String(before.tick));
    await untilTick(page, before.tick);
    expect({ ...(await frameOf(page)), events: [] }).toEqual({ ...before, events: [] });
  });

  await test.step('any unit on any field can be inspected', async () => {
    await button(page, /^Bot 2/).click();
    await page.waitForFunction(() => window.board.frame()?.forces[0].seat === 1);
    await settled(page);
    const { at } = await page.evaluate(() => window.board.actors().find(({ unit }) => unit?.piece));
    await page.mouse.click(at.x, at.y);
    await expect(page.getByRole('meter', { name: 'Health' })).toBeVisible();
  });

  await button(page, /^Leave/).click();
  await expect(button(page, 'Watch')).toBeVisible();
});

test('a run with orders, recorded in Node, passes its checks in the browser', async ({ page, host }) => {
  const { recorded, forged } = await loadStaging();
  const { replay, text } = recorded();
  expect(replay.tape.lines.some(([, , action]) => action.type === 'orderArt')).toBe(true);
  await host.play();
  async function open(file) {
    await visit(page, host.ownerUrl);
    await button(page, 'Replays').click();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(file) });
  }

  // The viewer shows nothing until every check has passed, so it refuses the same run less one order.
  await open(
    forged(replay, ({ tape }) =>
      tape.lines.splice(
        tape.lines.findLastIndex(([, , action]) => action.type === 'orderArt'),
        1,
      ),
    ),
  );
  await expect(page.getByText('comes out differently')).toBeVisible();
  await open(text);
  await untilTick(page, 30);
});

test('a rehearsal shows what would leak, and leaves the run as it was', async ({ page, host }) => {
  await takeOver(page, host, '--round', '1');
  const before = await viewOf(page);
  await button(page, 'Rehearse').click();
  await expect(page.getByTestId('forecast')).toContainText('would leak');
  await page.getByTestId('forecast').getByRole('button').last().click();
  await untilTick(page, 150);
  await button(page, /^Back to prep/).click();
  await expect(button(page, 'Rehearse')).toBeVisible();
  expect(await viewOf(page)).toEqual(before);
});

test('a battle has a report, and a bug report holds the replay so far', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Quick start/i).click();
  await startBattle(page);
  await button(page, 'Skip').click();
  await button(page, 'Battle report').click();
  const [{ leaks }] = (await viewOf(page)).history[0].seats;
  const packs = new Set(leaks.map(({ enemy, gate, how }) => `${enemy} ${gate} ${how}`));
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(packs.size);
  await page.keyboard.press('Escape');

  await page.keyboard.press('F3');
  const report = await saved(page, button(page, 'Save a bug report'));
  expect(JSON.parse(readFileSync(report, 'utf8')).bugReport).toMatchObject({
    hostLog: [],
    whyNoReplay: null,
  });
  expect(JSON.parse(run('replay', report, '--json'))).toMatchObject({
    verified: true,
    outcome: 'unfinished',
    round: 2,
  });
});
