import {
  benchAt,
  clickAt,
  drag,
  freeGround,
  pieceAt,
  pieceOf,
  piecesOf,
  settled,
  takeOverIn,
  tileAt,
  walkCursor,
  wheelOf,
} from './board.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const MID_RUN = 4;

test.use({ reducedMotion: 'no-preference' });

/** Machines on plain ground, which can go wherever there is more of it. */
async function postedMachines(page) {
  const { rows } = await page.evaluate(() => window.board.view().seats[0].layout.plateau);
  return (await piecesOf(page)).filter(
    ({ kind, place }) => kind === 'unit' && place.tile && rows[place.tile.z][place.tile.x] === '.',
  );
}

const placeOf = async (page, { id }) => (await pieceOf(page, id)).place;

test('select-then-click moves, turns, swaps and benches', async ({ page, stage }) => {
  await takeOverIn(page, stage, MID_RUN);
  const [first, second] = await postedMachines(page);
  const [tile] = await freeGround(page);

  await clickAt(page, await pieceAt(page, first.id));
  await clickAt(page, await tileAt(page, tile));
  await page.getByRole('button', { name: 'Face south' }).click();
  await expect.poll(() => placeOf(page, first)).toEqual({ on: 'board', tile, facing: 'south' });

  await clickAt(page, await pieceAt(page, first.id));
  const centre = await pieceAt(page, first.id);
  await clickAt(page, centre);
  await expect(wheelOf(page)).toBeVisible();
  await drag(page, centre, { x: centre.x - 90, y: centre.y });
  await expect.poll(() => placeOf(page, first)).toEqual({ on: 'board', tile, facing: 'west' });

  await clickAt(page, await pieceAt(page, first.id));
  await clickAt(page, await pieceAt(page, second.id));
  await page.getByRole('button', { name: /^Swap with/ }).click();
  await page.getByRole('button', { name: 'Keep this facing' }).click();
  await expect.poll(() => placeOf(page, second)).toMatchObject({ tile });

  await clickAt(page, await pieceAt(page, second.id));
  await clickAt(page, await benchAt(page, 9));
  await expect.poll(() => placeOf(page, second)).toEqual({ on: 'bench', slot: 9 });
});

test('the tile cursor moves a machine by keyboard alone', async ({ page, stage }) => {
  await takeOverIn(page, stage, MID_RUN);
  const [machine] = await postedMachines(page);
  const [tile] = await freeGround(page);

  // The cursor appears on the bench's first slot, below the board's last row.
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await walkCursor(page, machine.place.tile);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('sheet')).toBeVisible();
  await walkCursor(page, tile);
  await page.keyboard.press('Enter');
  await expect(wheelOf(page)).toBeVisible();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect.poll(() => placeOf(page, machine)).toEqual({ on: 'board', tile, facing: 'north' });
});

test('a finger drags and taps, and a tap does not press the wheel that it opens', async ({
  stage,
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await takeOverIn(page, stage, MID_RUN);
  const [machine] = await postedMachines(page);
  const [tile] = await freeGround(page);
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);

  await tap(await pieceAt(page, machine.id));
  await expect(page.getByTestId('sheet')).toBeVisible();
  await tap(await tileAt(page, tile));
  await settled(page);
  await expect(wheelOf(page)).toBeVisible();
  expect(await placeOf(page, machine)).toEqual(machine.place);
  await page.getByRole('button', { name: 'Face west' }).tap();
  await expect.poll(() => placeOf(page, machine)).toEqual({ on: 'board', tile, facing: 'west' });

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  // Known beforehand: a finger that rests makes a long press.
  const slot = await benchAt(page, 9);
  await touch('touchStart', await pieceAt(page, machine.id));
  await touch('touchMove', slot);
  // The shop has folded away, and the board has grown.
  await expect(page.getByText('Drop here to sell')).toBeVisible();
  await touch('touchMove', await benchAt(page, 9));
  await touch('touchEnd');
  await expect.poll(() => placeOf(page, machine)).toEqual({ on: 'bench', slot: 9 });
});

test('the camera zooms and orbits, and Home puts it back', async ({ page, stage }) => {
  await takeOverIn(page, stage, MID_RUN);
  const corner = () => tileAt(page, { x: 0, z: 0 });
  const [atRest, middle] = [await corner(), await tileAt(page, { x: 5, z: 3 })];
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await corner()).x).toBeLessThan(atRest.x - 50);
  await page.keyboard.press('Home');
  await expect.poll(corner).toEqual(atRest);

  await page.mouse.down({ button: 'right' });
  await page.mouse.move(middle.x + 80, middle.y, { steps: 2 });
  await page.mouse.up({ button: 'right' });
  await expect.poll(corner).not.toEqual(atRest);
  await page.getByRole('button', { name: 'Reset view' }).click();
  await expect.poll(corner).toEqual(atRest);
});

test.describe('really drawn', () => {
  test.use({ isDry: false, reducedMotion: 'reduce' });

  test('the picture comes back after the WebGL context is lost', async ({ page, stage }) => {
    await takeOverIn(page, stage, MID_RUN);
    const { x, y } = await tileAt(page, { x: 5, z: 3 });
    const picture = async () =>
      (await page.screenshot({ clip: { x: x - 100, y: y - 60, width: 200, height: 120 } })).length;
    const isLost = () =>
      page.evaluate(() =>
        document.querySelector('canvas[data-engine]')?.getContext('webgl2').isContextLost(),
      );
    const before = await picture();

    const lost = await page.evaluate(() => {
      const context = document.querySelector('canvas[data-engine]').getContext('webgl2');
      context.getExtension('WEBGL_lose_context').loseContext();
      return context.isContextLost();
    });
    expect(lost).toBe(true);
    await expect.poll(isLost).toBe(false);
    // A blank picture would compress to next to nothing.
    await expect.poll(picture).toBeGreaterThan(before * 0.8);
  });
});
