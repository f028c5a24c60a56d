import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIOMES } from '../../../content/schema/terms.ts';
import { faultsOfTrial } from '../../../sim/checks/trials.ts';
import { drawingSchema, faultsOfDrawing } from '../../../sim/drawing/drawing.ts';
import { inBiome, resized, stroked, withMap } from '../../../sim/drawing/edits.ts';
import {
  BLANK_MAP,
  drawingOfMap,
  drawingOfTrial,
  squadOfRound,
  waveOfRound,
  waveRoundsOf,
} from '../../../sim/drawing/starts.ts';
import { ruleset } from '../../support/ruleset.ts';

const MAP = { biome: 'meadow', rows: ['.....', '.....', '.....'], beacon: 1, gates: [{ x: 4, z: 1 }] };
const GATE = { kind: 'gate' };
const brush = (symbol, isMirrored = false) => ({ kind: 'brush', symbol, isMirrored });
const tiles = (...pairs) => pairs.map(([x, z]) => ({ x, z }));
const blank = drawingOfMap(ruleset, BLANK_MAP);

test('a quick drag leaves no gap, and spares the ground under the beacon and the gates', () => {
  expect(stroked(MAP, brush('#'), tiles([0, 0], [2, 2])).rows).toEqual(['#....', '.#...', '.##..']);
  expect(stroked(MAP, brush('o'), tiles([2, 1], [0, 1], [4, 1])).rows[1]).toBe('.ooo.');
  expect(stroked(MAP, brush('g'), tiles([4, 1])).rows[1]).toBe('....g');
});

test('a mirrored brush paints north and south alike', () => {
  expect(stroked(MAP, brush('^', true), tiles([1, 0])).rows).toEqual(['.^...', '.....', '.^...']);
});

test('a drag from a gate or the beacon carries it, and paints nothing on the way', () => {
  const holed = { ...MAP, rows: ['..o..', '.....', 'o....'] };
  expect(stroked(holed, brush('#'), tiles([4, 1], [3, 1], [2, 0]))).toMatchObject({
    rows: ['.....', '.....', 'o....'],
    gates: tiles([2, 0]),
  });
  expect(stroked(holed, GATE, tiles([0, 1], [1, 2]))).toMatchObject({ beacon: 2, gates: MAP.gates });
});

test('the gate tool adds a gate, removes any but the last, and moves the nearest of three', () => {
  const tap = (map, tile) => stroked(map, GATE, tiles(tile));
  const three = tap(tap(MAP, [2, 0]), [4, 2]);
  expect(three.gates).toEqual(tiles([4, 1], [4, 2], [2, 0]));
  expect(tap(three, [1, 0]).gates).toEqual(tiles([4, 1], [4, 2], [1, 0]));
  expect(tap(three, [4, 2]).gates).toEqual(tiles([4, 1], [2, 0]));
  expect(tap(MAP, [4, 1])).toEqual(MAP);
});

test('a group keeps to its gate when the gates are renumbered', () => {
  const wave = [0, 1].map((gate) => ({ ...blank.wave[0], gate }));
  const gatesAfter = (...path) =>
    withMap({ ...blank, wave }, stroked(blank.map, GATE, tiles(...path))).wave.map(({ gate }) => gate);
  expect(gatesAfter([11, 2], [5, 0])).toEqual([1, 0]);
  expect(gatesAfter([11, 2])).toEqual([0, 0]);
});

test('going to another biome and back restores the terrain', () => {
  const { id: _, ...map } = ruleset.maps.get('millrace');
  const snowy = inBiome(ruleset, map, 'snow');
  expect(snowy.rows.join('')).toMatch(/^[.o#^ id]+$/);
  expect(inBiome(ruleset, snowy, 'meadow')).toEqual(map);
});

test('an objection names its tiles, and a trial is asked less than a map', () => {
  const walled = withMap(blank, stroked(blank.map, brush('#'), tiles([1, 0], [1, 7])));
  const wave = [{ ...blank.wave[0], enemy: 'hound', gate: 1 }];
  expect(faultsOfDrawing(ruleset, { ...walled, wave })).toMatchObject([
    { code: 'noWay', tiles: tiles([11, 5]) },
  ]);
  const small = withMap(blank, MAP);
  expect(faultsOfDrawing(ruleset, small).map(({ code }) => code)).toEqual(['oneGate', 'littleRoom']);
  expect(faultsOfDrawing(ruleset, { ...small, kind: 'trial' })).toEqual([]);
});

test('every start, and the wave and the squad of every round, can be stored and played', () => {
  const drawings = [
    ...[BLANK_MAP, ...ruleset.maps.all].map((map) => drawingOfMap(ruleset, map)),
    ...ruleset.trials.all.map((trial) => drawingOfTrial(ruleset, trial)),
    ...waveRoundsOf(ruleset).map((round) => ({
      ...blank,
      ...waveOfRound(ruleset, round, 2, `seed ${round}`),
      machines: squadOfRound(ruleset, round, `seed ${round}`),
    })),
  ];
  for (const drawing of drawings) expect(faultsOfDrawing(ruleset, drawingSchema.parse(drawing))).toEqual([]);
});

test('no run of edits leaves a drawing that cannot be stored, or a gate or a beacon out of place', () => {
  const anyTile = fc.record({ x: fc.nat(11), z: fc.nat(7) });
  const anyTool = fc.constantFrom(GATE, GATE, { kind: 'beacon' }, brush(' ', true), brush('#'), brush('o'));
  const anyEdit = fc.oneof(
    fc.tuple(anyTool, fc.array(anyTile, { minLength: 1, maxLength: 3 })).map(([tool, path]) => (map) => {
      const inside = path.map(({ x, z }) => ({ x: x % map.rows[0].length, z: z % map.rows.length }));
      return stroked(map, tool, inside);
    }),
    anyTile.map(
      ({ x, z }) =>
        (map) =>
          resized(map, Math.max(5, x + 1), Math.max(3, z + 1)),
    ),
    fc.constantFrom(...BIOMES).map((biome) => (map) => inBiome(ruleset, map, biome)),
  );
  const property = fc.property(fc.array(anyEdit, { maxLength: 12, size: 'max' }), (edits) => {
    const start = drawingOfMap(ruleset, ruleset.maps.get('millrace'));
    const drawing = edits.reduce((before, edit) => withMap(before, edit(before.map)), start);
    const faults = faultsOfTrial(ruleset, drawingSchema.parse(drawing));
    expect(faults.filter(({ code }) => code !== 'noWay' && code !== 'noEastGate')).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
