import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from '../../build/bundle.js';
import { freeGroundOf } from '../e2e/ground.ts';
import { twoComputers } from '../lan/network.ts';
import { openBrowser } from './page.ts';

/** By then the first enemies are on the board. */
const SHOWN_TICK = 240;

const build = mkdtempSync(join(tmpdir(), 'last-plateau-'));
beforeAll(() => bundle('node', build, { rolldownOptions: { input: { host: 'test/browsers/host.ts' } } }));
afterAll(() => rmSync(build, { recursive: true }));

const newFolder = () => mkdtempSync(join(build, 'computer-'));

const viewOf = (page) => page.evaluate(() => window.board.view());
const phaseIs = (page, phase) => page.until((wanted) => window.board.view()?.phase === wanted, phase);

async function copyArmyCode(page) {
  await page.activate('Workshop');
  await page.focus('[role=radio]', 'Armies');
  await page.press(' ');
  await page.activate('Gun Line');
  await page.activate('Export');
  await page.activate('Copy code');
  await page.focus('button', 'Copied');
  return page.evaluate(() => document.querySelector('[role=dialog] textarea').value);
}

async function expectToPaste(page, text) {
  await page.focus('input', 'Message');
  await page.press('Control', 'a');
  await page.press('Control', 'v');
  await expect.poll(() => page.evaluate(() => document.activeElement.value)).toBe(text);
}

async function pressTwice(page, card) {
  await page.activate('', card);
  await page.activate('', `${card}[aria-pressed=true]`);
}

async function fieldMachine(page) {
  await pressTwice(page, '[data-offer=unit]:not([data-short])');
  await page.until(() => window.board.view().seats[1].pieces.some(({ kind }) => kind === 'unit'));
  const [, seat] = (await viewOf(page)).seats;
  const { id, place } = seat.pieces.find(({ kind }) => kind === 'unit');
  await page.clickBoard((slot) => window.board.bench(slot), place.slot);
  await page.until(() => document.querySelector('[data-testid=sheet]') !== null);
  await page.clickBoard(({ x, z }) => window.board.tile(x, z), freeGroundOf(seat)[0]);
  await page.until(() => document.querySelector('[role=group][aria-label=Facing]') !== null);
  await page.press('Enter');
  await page.until(
    (piece) => window.board.view().seats[1].pieces.find((each) => each.id === piece).place.on === 'board',
    id,
  );
  return id;
}

/** Ready warns once about credits or machines left unused. */
async function getReady(page) {
  const stateOfReady = () => {
    const { battle, seats } = window.board.view();
    if (battle || seats[1].ready) return 'ready';
    return document.querySelector('[data-control=ready]').textContent.startsWith('Ready anyway') && 'warned';
  };
  await page.activate('Ready', '[data-control=ready]');
  await page.until(stateOfReady);
  if ((await page.evaluate(stateOfReady)) === 'warned') await page.activate('Ready anyway');
}

/** The page breaks its policy and logs an error, so that an empty log is known to mean none. */
async function expectNoErrors(page) {
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: '"inline"' }));
    setTimeout(() => console.error('the last error'));
  });
  await expect.poll(page.errors).toEqual(expect.arrayContaining(['Blocked: inline', 'the last error']));
  expect((await page.errors()).filter((error) => !/\binline\b|the last error/.test(error))).toEqual([]);
}

test.each(['Firefox', 'WebKit'])(
  '%s copies a code, joins a room and plays a round over plain HTTP, with no error',
  async (browser) => {
    const [near, far] = twoComputers({ multicast: false });
    const host = near.run(join(build, 'node/host.mjs'), newFolder());
    const page = openBrowser(far, browser, newFolder());
    try {
      await play(host, page);
    } catch (error) {
      await page.saveScreenshot('failure');
      console.error(await page.errors());
      throw error;
    }
  },
);

async function play(host, page) {
  const [link] = (await host('openRoom')).links;
  const { origin, hash } = new URL(link);
  await page.open(`${origin}/?quality=low`);
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
  const code = await copyArmyCode(page);

  // An address that differs only in its fragment would not load the page again.
  await page.open(`${origin}/?quality=low&invited${hash}`);
  await page.activate('Join');
  await expectToPaste(page, code);
  await page.activate('Copy link');
  await expectToPaste(page, link);
  await page.activate('Ready');
  await page.focus('button', 'Not ready');
  expect(await host('start')).toBeNull();

  await page.activate('Choose a doctrine');
  await page.until(() => window.board.view().draft?.order[0] === 1);
  await pressTwice(page, '[data-choice]');
  await phaseIs(page, 'prep');
  const piece = await fieldMachine(page);
  await getReady(page);

  await phaseIs(page, 'battle');
  await host('playToTick', SHOWN_TICK);
  await page.until((tick) => window.board.frame()?.tick >= tick, SHOWN_TICK);
  const drawn = await page.evaluate(() => window.board.actors().map(({ subject }) => subject));
  expect(drawn).toContainEqual({ kind: 'piece', seat: 1, piece });
  await page.saveScreenshot('battle');

  await host('finishRound');
  await page.until(() => window.board.view().round === 2);
  expect((await viewOf(page)).history).toEqual(await host('history'));
  await expectNoErrors(page);
}
