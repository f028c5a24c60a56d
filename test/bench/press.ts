/** From a press in a solo prep to the end of the frame that shows what the host made of it. */
import { clickAt, freeGround, pieceAt, piecesOf, settled, tileAt, wheelOf } from '../e2e/board.ts';
import { prepOf } from '../e2e/seeds.ts';
import { withGame } from './page.ts';
import { median, timePress } from './pressTimer.ts';
import { report } from './report.ts';

const ROUND = 8;
const TURNS = 9;
const FRAME_MS = 1000 / 60;
/** A player's pace. The forecast is worked out meanwhile, as it would be. */
const PAUSE_MS = 400;

/** Runs in the page. React and the scene take a new view at once, so it is drawn in the next frame. */
function untilViewChanges() {
  const shown = () => window.board.view(({ own, seats }) => JSON.stringify([own.offers, seats[0].pieces]));
  const before = shown();
  return () => shown() !== before;
}

/** Each readies a press, and gives the function that makes it. */
const PRESSES = {
  'A reroll': (page) => () => page.keyboard.press('r'),
  async 'A purchase'(page) {
    await page.keyboard.press('1');
    return () => page.keyboard.press('1');
  },
  'An undo': (page) => () => page.keyboard.press('Control+z'),
  async 'A move'(page) {
    const { id } = (await piecesOf(page)).find(({ kind, place }) => kind === 'unit' && place.on === 'board');
    await clickAt(page, await pieceAt(page, id));
    await clickAt(page, await tileAt(page, (await freeGround(page))[0]));
    await wheelOf(page).waitFor();
    return () => page.keyboard.press('Enter');
  },
};

export function benchPress() {
  const { run } = prepOf(ROUND);
  const [seat] = run.seats;
  const pieces = seat.pieces.filter(({ place }) => place.on === 'board');
  Object.assign(seat, { credits: 99, pieces, earthworks: [], rewards: [] });
  return withGame({ quality: 'low', run }, async (page) => {
    await settled(page);
    const times = Object.keys(PRESSES).map(() => []);
    for (let turn = 0; turn < TURNS; turn++)
      for (const [index, ready] of Object.values(PRESSES).entries()) {
        const press = await ready(page);
        await page.waitForTimeout(PAUSE_MS);
        times[index].push(await timePress(page, press, untilViewChanges));
      }
    Object.keys(PRESSES).forEach((name, index) => {
      report(`${name}, from the press to its picture`, median(times[index]) / FRAME_MS, 'frames', 2);
      report(`${name}, the slowest of ${TURNS}`, Math.max(...times[index]) / FRAME_MS, 'frames');
    });
  });
}
