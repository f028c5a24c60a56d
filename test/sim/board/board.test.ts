import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { routeFrom } from '../../../sim/board/flowField.ts';
import { objectionTo } from '../../../sim/board/layout.ts';
import { findPath, reachFrom } from '../../../sim/board/paths.ts';
import { canCross, createPlateau, tilesOf } from '../../../sim/board/plateau.ts';
import { coveredTiles } from '../../../sim/board/range.ts';
import { hasSight } from '../../../sim/board/sight.ts';
import { stepsBetween } from '../../../sim/board/tile.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const row = fc.string({ unit: fc.constantFrom('.', '.', '.', '#', 'o', '^'), minLength: 10, maxLength: 10 });
const anyPlateau = fc.array(row, { minLength: 7, maxLength: 7 }).map((rows) => createPlateau('any', rows));
const anyTile = fc.record({ x: fc.nat(9), z: fc.nat(6) });
const walkable = (plateau) => (tile) => canCross(plateau, tile.x, tile.z, 'walker');
const mirror = ({ x, z }) => ({ x: 9 - x, z });

function picture(plateau, tiles) {
  const isListed = (x, z) => tiles.some((tile) => tile.x === x && tile.z === z);
  return plateau.rows.map((line, z) => line.replaceAll(/./g, (square, x) => (isListed(x, z) ? '*' : square)));
}

describe('paths', () => {
  test('a path is as short as a flood says, and every step of it is to an open neighbour', () => {
    const property = fc.property(anyPlateau, anyTile, anyTile, (plateau, from, to) => {
      const path = findPath(plateau, from, to, 0, walkable(plateau));
      const flooded = reachFrom(plateau, from, Infinity, 0, walkable(plateau)).find(
        ({ x, z }) => x === to.x && z === to.z,
      );
      expect(path?.length).toBe(flooded?.steps);
      const isSound = (path ?? []).every(
        (tile, i) => walkable(plateau)(tile) && stepsBetween(tile, path[i - 1] ?? from) === 1,
      );
      expect(isSound).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  test("the second side's path is the mirror image of the first side's", () => {
    const property = fc.property(anyPlateau, anyTile, anyTile, (plateau, from, to) => {
      const flipped = createPlateau(
        'flipped',
        plateau.rows.map((line) => line.split('').toReversed().join('')),
      );
      const path = findPath(flipped, mirror(from), mirror(to), 1, walkable(flipped));
      expect(path?.map(mirror)).toEqual(
        findPath(plateau, from, to, 0, walkable(plateau))?.map(({ x, z }) => ({ x, z })),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('reach flows round holes and obstacles', () => {
    const plateau = createPlateau('bend', ['..o..', '..#..', '.....']);
    const reach = reachFrom(plateau, { x: 1, z: 1 }, 3, 0, walkable(plateau));
    expect(picture(plateau, reach)).toEqual(['**o..', '**#..', '****.']);
  });

  test('a hover crosses holes, a flyer crosses everything, and a walker can be sealed out', () => {
    const routeOver = (square, locomotion) =>
      routeFrom(createPlateau('strip', [`.${square}.`]), { x: 2, z: 0 }, { x: 0, z: 0 }, locomotion)
        ?.length ?? null;
    expect(['o', '#', '^'].map((square) => routeOver(square, 'walker'))).toEqual([null, null, null]);
    expect(['o', '#', '^'].map((square) => routeOver(square, 'hover'))).toEqual([3, null, null]);
    expect(['o', '#', '^'].map((square) => routeOver(square, 'flyer'))).toEqual([3, 3, 3]);
  });
});

describe('sight', () => {
  test('is the same from both ends', () => {
    const property = fc.property(anyPlateau, anyTile, anyTile, (plateau, a, b) => {
      expect(hasSight(plateau, a, b)).toBe(hasSight(plateau, b, a));
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });

  test('is blocked by an obstacle, but not by a hole, a perch, a corner or the end tiles', () => {
    const across = (rows) =>
      hasSight(createPlateau('sight', rows), { x: 0, z: 0 }, { x: rows[0].length - 1, z: rows.length - 1 });
    expect(across(['.#.'])).toBe(false);
    expect(across(['.#.', '...'])).toBe(false);
    expect(across(['.o^.'])).toBe(true);
    expect(across(['.#', '#.'])).toBe(true);
    expect(across(['#.#'])).toBe(true);
  });
});

describe('ranges', () => {
  const open = createPlateau('open', ['.....', '.....', '.....', '.....', '.....']);
  const cover = (shape, facing, min = 1, max = 3) =>
    picture(open, coveredTiles(open, { shape, min, max, lobbed: false }, { x: 1, z: 2 }, facing));

  test('each shape counts steps', () => {
    expect(cover('line', 'east')).toEqual(['.....', '.....', '..***', '.....', '.....']);
    expect(cover('lane', 'east')).toEqual(['.....', '.***.', '..***', '.***.', '.....']);
    expect(cover('cone', 'east', 1, 4)).toEqual(['...*.', '..***', '..***', '..***', '...*.']);
    expect(cover('ring', 'east', 2, 2)).toEqual(['.*...', '*.*..', '...*.', '*.*..', '.*...']);
    expect(cover('field', 'east', 0, 1).join('')).toBe('*'.repeat(25));
  });

  test('a shape turns with the facing', () => {
    expect(cover('line', 'north')).toEqual(['.*...', '.*...', '.....', '.....', '.....']);
  });

  test('direct fire needs sight, and lobbed fire does not', () => {
    const walled = createPlateau('walled', ['.#..']);
    const covered = (lobbed) =>
      picture(
        walled,
        coveredTiles(walled, { shape: 'line', min: 2, max: 3, lobbed }, { x: 0, z: 0 }, 'east'),
      );
    expect(covered(false)).toEqual(['.#..']);
    expect(covered(true)).toEqual(['.#**']);
  });
});

describe('who may be where', () => {
  const plateau = createPlateau('pair', ['..o#^.....']);
  const zones = [
    { seat: 0, from: 1, to: 4 },
    { seat: 1, from: 7, to: 8 },
  ];
  const layout = { plateau, zones, beacons: [{ x: 0, z: 0 }], gates: [] };
  const legal = (mover, arrival) =>
    picture(
      plateau,
      tilesOf(plateau).filter(
        (tile) => !objectionTo(layout, { seat: 0, ...mover }, tile, arrival, () => false),
      ),
    )[0];

  test('a machine deploys on its own board only, and on a perch only if it has range', () => {
    expect(legal({ locomotion: 'walker', ranged: false }, 'deploy')).toBe('.*o#^.....');
    expect(legal({ locomotion: 'hover', ranged: true }, 'deploy')).toBe('.**#*.....');
  });

  test('it lands on either board, and never on the strip between them', () => {
    expect(legal({ locomotion: 'walker', ranged: false }, 'land')).toBe('.*o#^..**.');
  });

  test('it walks on any ground', () => {
    expect(legal({ locomotion: 'walker', ranged: true }, 'walk')).toBe('**o#^*****');
  });

  test('an occupied tile is refused as such', () => {
    expect(objectionTo(layout, { seat: 0, locomotion: 'walker' }, { x: 1, z: 0 }, 'deploy', () => true)).toBe(
      'occupied',
    );
  });
});
