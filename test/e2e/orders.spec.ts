import {
  clickAt,
  frameOf,
  freeGround,
  held,
  pieceAt,
  sitDown,
  startBattle,
  tileAt,
  viewOf,
} from './board.ts';
import { expect, test } from './support/fixtures.ts';

const SLATE = [20, 26, 34];
const MINT = [95, 224, 168];
const ELEMENT_COLOURS = {
  shock: [255, 228, 94],
  corrosion: [166, 224, 74],
  burn: [255, 122, 61],
  decay: [185, 140, 255],
};

const stepsTo = (unit, { x, z }) => Math.abs(unit.tileX - x) + Math.abs(unit.tileZ - z);

/** How many pixels of about a colour the layer of badges has in the space over a unit. */
function pixelsOver(page, id, colour, tolerance) {
  return page.evaluate(
    ([unitId, wanted, within]) => {
      const { at } = window.board.actors().find(({ unit }) => unit?.id === unitId);
      const { data } = document
        .querySelector('[data-badges]')
        .getContext('2d')
        .getImageData(at.x - 32, at.y - 110, 64, 110);
      const matches = (pixel) =>
        data[pixel * 4 + 3] > 200 &&
        wanted.every((value, channel) => Math.abs(data[pixel * 4 + channel] - value) <= within);
      return Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(matches).length;
    },
    [id, colour, tolerance],
  );
}

test('a move order and an art, given with the pointer', async ({ page, stage }) => {
  await sitDown(
    page,
    await stage(({ startStagedHost, prepWithWalker }) => startStagedHost(prepWithWalker())),
  );
  const ground = await freeGround(page);
  await page.evaluate(() => {
    window.heard = [];
    window.board.onFrame((frame) => window.heard.push(frame));
  });
  await startBattle(page);

  const walker =
    await test.step('aiming a move pauses the battle, and the machine walks to the tile', async () => {
      await page.locator('[data-order="move"]').click();
      await held(page);
      const { units } = await frameOf(page);
      const isFree = (tile) => units.every((unit) => !unit.holdsTile || stepsTo(unit, tile) > 0);
      const goalOf = (unit) => ground.find((tile) => stepsTo(unit, tile) === 1 && isFree(tile));
      const unit = units.find((each) => each.look.kind === 'machine' && each.move > 0 && goalOf(each));
      const goal = goalOf(unit);

      await clickAt(page, await pieceAt(page, unit.piece));
      await clickAt(page, await tileAt(page, goal));
      await page.waitForFunction(
        ({ id, x, z }) =>
          window.heard.at(-1)?.units.some((each) => each.id === id && each.tileX === x && each.tileZ === z),
        { id: unit.id, ...goal },
      );
      return unit;
    });

  await test.step('an art is cast through a machine, and marks the tile that was aimed at', async () => {
    await page.locator('[data-order="barrage"]').click();
    await held(page);
    const caster = (await frameOf(page)).units.find(({ id }) => id === walker.id);
    const aim = ground.find((tile) => [3, 4, 5].includes(stepsTo(caster, tile)));
    await clickAt(page, await pieceAt(page, caster.piece));
    const target = await tileAt(page, aim);

    await clickAt(page, target);
    await page.waitForFunction(
      ({ x, z }) =>
        window.heard.some(({ marks }) =>
          marks.some((mark) => mark.side === 0 && mark.x === x * 1024 && mark.z === z * 1024),
        ),
      aim,
    );
    expect((await viewOf(page)).battle.paused).toBe(false);
  });
});

test('a knocked-out machine shows its ring, and a unit that is pointed at its element gauge', async ({
  page,
  stage,
}) => {
  await sitDown(
    page,
    await stage(({ startStagedHost, wreckAndGauge }) => startStagedHost({ run: wreckAndGauge() })),
  );
  await page.waitForFunction(() => window.board.frame());
  await held(page);

  const { units } = await frameOf(page);
  const fallen = units.find(({ wreck }) => wreck?.waiting === 'timer' && wreck.seconds <= 5);
  expect(await pixelsOver(page, fallen.id, SLATE, 1), "the ring's plate").toBeGreaterThan(100);
  expect(await pixelsOver(page, fallen.id, MINT, 20), 'its timer').toBeGreaterThan(3);
  const gauged = units.find(({ gauge }) => gauge);
  const { at } = await page.evaluate(
    (id) => window.board.actors().find(({ unit }) => unit?.id === id),
    gauged.id,
  );
  await page.mouse.move(at.x, at.y);
  await expect
    .poll(() => pixelsOver(page, gauged.id, ELEMENT_COLOURS[gauged.gauge.element], 20), "an element's icon")
    .toBeGreaterThan(3);

  await test.step('the wreck can still be selected', async () => {
    await clickAt(page, await pieceAt(page, fallen.piece));
    await expect(page.getByTestId('activity')).toContainText(/^Wrecked/);
  });
});
