import { describe, expect, it } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { BIOMES } from '../../../content/schema/terms.ts';
import { reachFrom } from '../../../sim/board/paths.ts';
import { createPlateau, squareAt } from '../../../sim/board/plateau.ts';
import { unplayableMaps } from '../../../sim/checks/maps.ts';
import { mapOf } from '../../../sim/expedition/route/sites.ts';
import { mirroredWildMap, wildMap } from '../../../sim/world/wildMaps.ts';
import { ruleset, rulesetWith } from '../../support/ruleset.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const count = ({ rows }, symbol) => rows.join('').split(symbol).length - 1;

function isAllJoined(map) {
  const plateau = createPlateau(map.id, map.rows);
  const reached = reachFrom(
    plateau,
    { x: 0, z: 0 },
    Infinity,
    0,
    ({ x, z }) => squareAt(plateau, x, z) === 'ground',
  );
  return reached.length === count(map, '.');
}

describe('1,000 wild maps', () => {
  const sites = seeds(1000).map((seed, index) => ({
    map: 'wild',
    seed,
    biome: BIOMES[index % BIOMES.length],
  }));
  const maps = sites.map((site) => mapOf(ruleset, site));

  it('all pass the checks that an authored map must', () => {
    const added = maps.map((map, index) => ({ ...map, id: `wild-${index}` }));
    expect(unplayableMaps(rulesetWith({ maps: added }))).toEqual([]);
  });

  it('each have an outline, perches, and both kinds of terrain of their site’s biome', () => {
    const lacks = (map, index) =>
      count(map, ' ') < 10 ||
      count(map, '^') < 2 ||
      ruleset.terrain.all.some(({ biome, symbol }) => biome === sites[index].biome && count(map, symbol) < 2);
    expect(maps.filter(lacks)).toEqual([]);
  });

  it('all differ, and follow from their seeds', () => {
    expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(1000);
    expect(mapOf(ruleset, sites[5])).toEqual(maps[5]);
  });

  it('stay as they are, since a save or a replay holds only the seed', () => {
    expect(maps[2].rows).toMatchInlineSnapshot(`
      [
        " ..ii...... ",
        ".....o.dd.. ",
        "........##..",
        "..oo.o...o. ",
        " ...^i..    ",
        " ....i.d  i ",
        "  ...o...d..",
        "  ..   ^^d. ",
      ]
    `);
  });
});

describe('a wild map of the first release', () => {
  it('is the rectangle that the seed alone gives', async () => {
    const map = mapOf(await firstReleaseRuleset(), { map: 'wild', seed: 'seed 5', biome: 'ash' });
    expect(map).toEqual(wildMap('seed 5'));
    expect(map.rows.join('')).toMatch(/^[.o#^]{77}$/);
  });

  it('has holes, obstacles and a perch, no ground that is cut off, and any biome', () => {
    const maps = seeds(200).map((seed) => wildMap(seed));
    const lacks = (map) => count(map, 'o') < 2 || count(map, '#') < 2 || count(map, '^') < 1;
    expect(maps.filter((map) => lacks(map) || !isAllJoined(map))).toEqual([]);
    expect(new Set(maps.map(({ biome }) => biome))).toEqual(new Set(BIOMES));
  });
});

describe('a mirrored wild map', () => {
  it('is of even width, reads the same from both sides, and joins them', () => {
    for (const map of seeds(200).map((seed) => mirroredWildMap(seed))) {
      expect(map.rows.map((row) => row.length)).toEqual(Array(7).fill(14));
      expect(map.rows.map((row) => row.split('').toReversed().join(''))).toEqual(map.rows);
      expect(isAllJoined(map)).toBe(true);
    }
  });
});
