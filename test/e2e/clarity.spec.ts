import { fitShutter } from '../screenshots/shutter.ts';
import { playToLiveliest, sitAtLateBattles } from './lateBattlePage.ts';
import { expect, test, visit } from './support/fixtures.ts';

/** The first biome's, to save time. `CLOSE_UPS=20` takes them all. */
const CLOSE_UPS = Number(process.env.CLOSE_UPS ?? 5);

/** Runs in the page. Keeps in `window.words` the ink of each word that is written on the board's flat layer. */
function watchWords() {
  const context = CanvasRenderingContext2D.prototype;
  const [fillText, clearRect] = ['fillText', 'clearRect'].map((name) => context[name]);
  context.clearRect = function (...area) {
    if ('badges' in this.canvas.dataset) window.words = [];
    clearRect.apply(this, area);
  };
  context.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const place = (dx, dy) => this.getTransform().transformPoint({ x: x + dx, y: y + dy });
    const { x: left, y: top } = place(-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent);
    const { x: right, y: bottom } = place(ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent);
    if (this.canvas.dataset && 'badges' in this.canvas.dataset)
      window.words.push({ text, left, top, right, bottom });
    fillText.call(this, text, x, y);
  };
}

/** Runs in the page. The board's area is that of its tiles on the screen, without open air. */
async function measure() {
  window.tally.isDry = false;
  const machines = await window.board.visibility();
  window.tally.isDry = true;

  const layer = document.querySelector('[data-badges]');
  const { data } = layer.getContext('2d').getImageData(0, 0, layer.width, layer.height);
  let covered = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] > 0) covered++;
  const [[north, south], [west, east]] = ['z', 'x'].map((axis) => {
    const { rows } = window.board.view().seats[0].layout.plateau;
    const middle = { x: rows[0].length >> 1, z: rows.length >> 1 };
    return [-0.5, 0.5].map((step) =>
      window.board.tile(...Object.values({ ...middle, [axis]: middle[axis] + step })),
    );
  });
  const tiles = window.board.view().seats[0].layout.plateau.rows.join('').replaceAll(' ', '').length;
  // A close-up leaves some of it off the screen.
  const board = Math.min(tiles * (east.x - west.x) * (south.y - north.y), (innerWidth * innerHeight) / 2);
  const present = window.board.frame().units.map(({ look }) => look.id);
  return { machines, words: window.words, covered: covered / board, present, tile: east.x - west.x };
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

async function expectClearPictures(page, host, battles, quality) {
  await page.addInitScript(fitShutter);
  await page.addInitScript(watchWords);
  await visit(page, host.ownerUrl, quality);
  await sitAtLateBattles(page);

  const pictures = [];
  for (const setting of battles) {
    await playToLiveliest(page, host, setting);
    const picture = await page.evaluate(measure);
    pictures.push(picture);
    const { machines, words, covered } = picture;
    const hidden = machines.filter(
      ({ whole, seen, silhouette }) => !(whole > 0 && seen + silhouette >= whole / 2),
    );
    const clashes = words.flatMap((word, index) =>
      words.slice(index + 1).filter((other) => overlap(word, other)),
    );
    expect.soft({ hidden, clashes }, setting.name).toEqual({ hidden: [], clashes: [] });
    expect.soft(covered, setting.name).toBeLessThan(0.1);
  }
  return pictures;
}

test('at the liveliest moment of 20 late battles, every machine shows and the words leave the board clear', async ({
  page,
  stage,
}) => {
  const host = await stage((staging) => staging.startLateBattleHost());
  const pictures = await expectClearPictures(page, host, host.battles, 'low');

  // The pictures hold what the checks are about.
  const machines = pictures.flatMap((picture) => picture.machines);
  expect(pictures).toHaveLength(20);
  expect(pictures.flatMap(({ present }) => present)).toEqual(expect.arrayContaining(host.giants));
  expect(machines.length).toBeGreaterThan(60);
  expect(machines.filter(({ whole, seen, silhouette }) => seen + silhouette > whole * 1.1)).toEqual([]);
  expect(machines.some(({ silhouette }) => silhouette > 0)).toBe(true);
  expect(pictures.some(({ words }) => words.length > 1)).toBe(true);
});

test('the same holds in close-up', async ({ page, stage }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const host = await stage((staging) => staging.startLateBattleHost());
  const pictures = await expectClearPictures(page, host, host.battles.slice(0, CLOSE_UPS), 'medium');
  expect(Math.max(...pictures.map(({ tile }) => tile))).toBeGreaterThan(85);
});
