import { describe, expect, it } from 'vitest';
import { BIOMES } from '../../../content/schema/terms.ts';
import { reachFrom } from '../../../sim/board/paths.ts';
import { createPlateau, squareAt } from '../../../sim/board/plateau.ts';
import { unplayableMaps } from '../../../sim/checks/maps.ts';
import { mirroredWildMap, wildMap } from '../../../sim/world/wildMaps.ts';
import { rulesetWith } from '../../support/ruleset.ts';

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
  const maps = seeds(1000).map((seed) => wildMap(seed));

  it('all pass the checks that an authored map must', () => {
    const added = maps.map((map, index) => ({ ...map, id: `wild-${index}` }));
    expect(unplayableMaps(rulesetWith({ maps: added }))).toEqual([]);
  });

  it('have no ground that is cut off', () => {
    expect(maps.filter((map) => !isAllJoined(map))).toEqual([]);
  });

  it('each have holes, obstacles and a perch', () => {
    expect(maps.filter((map) => count(map, 'o') < 2 || count(map, '#') < 2 || count(map, '^') < 1)).toEqual(
      [],
    );
  });

  it('all differ, come in every biome, and follow from their seeds', () => {
    expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(1000);
    expect(new Set(maps.map(({ biome }) => biome))).toEqual(new Set(BIOMES));
    expect(wildMap('seed 5')).toEqual(maps[5]);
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
