import scenery from '../../assets/scenery.json' with { type: 'json' };
import bosses from '../../content/data/bosses.json' with { type: 'json' };
import { rest, stagings, test } from './camera.ts';

const BIOMES = Object.keys(scenery.biomes);
/** A tracer lasts a tenth of a second, which a slow computer would pass in one frame. */
const SLOW_MOTION = 0.25;

function shootBattle(name, stage) {
  test(name, async ({ page, open, shoot }) => {
    const { run, tick } = stage();
    await open({ run, timing: { speed: SLOW_MOTION } });
    await page.waitForFunction(() => window.board?.frame());
    await rest(page);
    await page.evaluate((share) => window.shutter.slowTo(share), SLOW_MOTION);
    await page.keyboard.press('Space');
    await shoot(name, { tick });
  });
}

for (const biome of BIOMES)
  shootBattle(`biome-${biome}`, () => stagings.liveliest(stagings.prepOf(10, { biome })));

for (const [index, { id }] of bosses.entries())
  shootBattle(`boss-${id}`, () => stagings.liveliest(stagings.facing(id, BIOMES[index % BIOMES.length])));

shootBattle('joint-defence', () => stagings.rescue());
