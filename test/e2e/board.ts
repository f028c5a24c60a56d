/** Plays the board with a real pointer. It only asks the page where things are, and what the host last said. */
import { freeGroundOf } from './ground.ts';
import { expect, visit } from './support/fixtures.ts';

export const viewOf = (page) => page.evaluate(() => window.board.view());
export const frameOf = (page) => page.evaluate(() => window.board.frame());
export const piecesOf = async (page) => (await viewOf(page)).seats[0].pieces;
export const pieceOf = async (page, id) => (await piecesOf(page)).find((piece) => piece.id === id);
export const wheelOf = (page) => page.getByRole('group', { name: 'Facing' });

export async function settled(page) {
  await page.waitForFunction(() => window.board?.view() && window.board.isSettled());
}

export async function sitDown(page, host) {
  await visit(page, host.ownerUrl);
  await settled(page);
}

/** Through the command line, whose bot may lose on the way to a later round. */
export async function takeOver(page, host, ...options) {
  await host.play(...options);
  await sitDown(page, host);
}

/** On a seed where the bot gets so far. */
export async function takeOverIn(page, stage, round) {
  await sitDown(page, await stage(({ startStagedHost, prepOf }) => startStagedHost(prepOf(round))));
}

export async function tileAt(page, { x, z }) {
  await settled(page);
  return page.evaluate((tile) => window.board.tile(...tile), [x, z]);
}

export async function benchAt(page, slot) {
  await settled(page);
  return page.evaluate((index) => window.board.bench(index), slot);
}

export async function pieceAt(page, id) {
  await settled(page);
  return page.evaluate(
    (piece) => window.board.actors().find(({ subject }) => subject.piece === piece).at,
    id,
  );
}

export const freeGround = async (page) => freeGroundOf((await viewOf(page)).seats[0]);

export const clickAt = (page, { x, y }, options) => page.mouse.click(x, y, options);

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** From where it is on the board, round the open air. */
export async function walkCursor(page, to, press = (key) => page.keyboard.press(key)) {
  const cursor = () => page.evaluate(() => window.board.cursor());
  const { rows } = (await viewOf(page)).seats[0].layout.plateau;
  const from = await cursor();
  const ways = new Map([[`${from.x},${from.z}`, { ...from, keys: [] }]]);
  for (const way of ways.values())
    for (const [key, [dx, dz]] of Object.entries(ARROWS)) {
      const [x, z] = [way.x + dx, way.z + dz];
      if ((rows[z]?.[x] ?? ' ') !== ' ' && !ways.has(`${x},${z}`))
        ways.set(`${x},${z}`, { x, z, keys: [...way.keys, key] });
    }
  for (const key of ways.get(`${to.x},${to.z}`).keys) await press(key);
  expect(await cursor()).toEqual(to);
}

/** Ready warns once about credits or machines left unused. */
export async function startBattle(page, press = (ready) => ready.click()) {
  await press(page.getByRole('button', { name: /^Ready/ }));
  const despite = page.getByRole('button', { name: /^Ready anyway/ });
  await expect(despite.or(page.getByRole('button', { name: 'Pause' }))).toBeVisible();
  if (await despite.isVisible()) await press(despite);
  await page.waitForFunction(() => window.board.frame());
}

/** Waits until the host has stopped and the last frame is on screen. */
export async function held(page) {
  await page.waitForFunction(() => window.board.view().battle.paused);
  await settled(page);
}

export async function pause(page) {
  await page.keyboard.press('Space');
  await held(page);
}
