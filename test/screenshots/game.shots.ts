import bosses from '../../content/data/bosses.json' with { type: 'json' };
import scenery from '../../assets/scenery.json' with { type: 'json' };
import { clickAt, pieceAt, piecesOf, settled, startBattle, viewOf } from '../e2e/board.ts';
import { button, phaseIs, pickFirstCard, skipBattle } from '../e2e/playing.ts';
import { stagings, test } from './camera.ts';

/** The land is built a little in each frame, and the plateau takes a moment to rise from it. */
const SCENERY_MS = 3000;
/** A tracer lasts a tenth of a second, which a slow computer would pass in one frame. */
const SLOW_MOTION = 0.25;

async function arrived(page) {
  await settled(page);
  await page.waitForTimeout(SCENERY_MS);
}

const FROM_THE_TITLE = {
  settings: /^Settings/,
  codex: /^Codex/,
  replays: /^Replays/,
  'new-run': /^New expedition/,
  together: /^Play together/,
};

test('title and its dialogs', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Quick start/).waitFor();
  await page.waitForTimeout(SCENERY_MS);
  await shoot('title');
  for (const [name, label] of Object.entries(FROM_THE_TITLE)) {
    await button(page, label).click();
    await page.getByRole('dialog').waitFor();
    await shoot(name);
    await page.keyboard.press('Escape');
  }
});

test('lobby', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Play together/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(page, 'Host a room').click();
  await button(page, 'Add a bot').first().click();
  await page.waitForTimeout(SCENERY_MS);
  await shoot('lobby');
});

test('briefing, doctrines, first prep and menu', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^New expedition/).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await button(page, 'Set out').click();
  await arrived(page);
  await shoot('briefing');
  await button(page, /^Choose a doctrine/).click();
  await phaseIs(page, 'doctrine');
  await shoot('doctrines');
  await pickFirstCard(page);
  await settled(page);
  await shoot('first-prep');
  await button(page, 'Menu').click();
  await shoot('menu');
});

test('late prep with a card, battle report and event', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepOf(10) });
  await arrived(page);
  const fielded = (await piecesOf(page)).filter(({ kind, place }) => kind === 'unit' && place.on === 'board');
  await clickAt(page, await pieceAt(page, fielded.toSorted((a, b) => b.level - a.level)[0].id));
  await page.getByTestId('sheet').getByRole('button').first().waitFor();
  await shoot('prep');
  await page.keyboard.press('Escape');
  await startBattle(page);
  await skipBattle(page);
  await shoot('event');
  await pickFirstCard(page);
  if ((await viewOf(page)).own.earthworks.length > 0) await button(page, /^Later/).click();
  await button(page, 'Battle report').click();
  await shoot('report');
});

test('results', async ({ page, open, shoot }) => {
  await open({ run: stagings.prepOf(stagings.LAST_ROUND) });
  await arrived(page);
  while ((await viewOf(page)).phase !== 'results') {
    await startBattle(page);
    await skipBattle(page);
  }
  await shoot('results');
});

async function shootBattle({ page, open, shoot }, name, prep) {
  const { run, tick } = stagings.liveliest(prep);
  await open({ run, timing: { speed: SLOW_MOTION } });
  await arrived(page);
  await page.evaluate((rate) => {
    const real = performance.now.bind(performance);
    const from = real();
    performance.now = () => from + (real() - from) * rate;
  }, SLOW_MOTION);
  await page.keyboard.press('Space');
  await shoot(name, tick);
}

for (const biome of Object.keys(scenery.biomes)) {
  test(`biome ${biome}`, ({ page, open, shoot }) =>
    shootBattle(
      { page, open, shoot },
      `biome-${biome}`,
      stagings.prepOf(12, (briefing) => briefing.biome === biome),
    ));
}

for (const { id } of bosses) {
  test(`boss ${id}`, ({ page, open, shoot }) =>
    shootBattle({ page, open, shoot }, `boss-${id}`, stagings.facing(id)));
}

test('skirmish', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Skirmish/).click();
  await button(page, /^Fight /).waitFor();
  await shoot('skirmish-setup');
  await button(page, /^Fight /).click();
  await arrived(page);
  await shoot('skirmish-placement');
  await startBattle(page);
  await shoot('skirmish-fight', 200);
  await button(page, 'Skip').click();
  await page.getByRole('table').first().waitFor();
  await shoot('skirmish-results');
});

test('workshop', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Workshop/).click();
  await button(page, /^Tortoise/).waitFor();
  await shoot('workshop');
  await button(page, /^Tortoise/).click();
  await page.getByRole('region', { name: 'Catalogue' }).waitFor();
  await shoot('workshop-design');
});

test('gallery', async ({ page, open, shoot }) => {
  await open({ query: 'gallery' });
  await page.waitForTimeout(SCENERY_MS);
  await shoot('gallery');
  await page.getByRole('radio', { name: 'Bosses' }).click();
  await shoot('gallery-bosses');
});
