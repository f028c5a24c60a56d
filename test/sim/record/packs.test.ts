import { expect, test } from 'vitest';
import { gainsOf } from '../../../sim/record/gains.ts';
import { mergeRecords } from '../../../sim/record/merge.ts';
import { standingOf } from '../../../sim/record/standing.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { ruleset } from '../../support/ruleset.ts';
import { entry, recordOf } from './runs.ts';

const packed = entry(0, { packs: ['Easy money'], won: true, score: 900_000, bosses: ['any'] });

test('a run with packs is listed apart, and changes nothing else in the record', () => {
  const plain = entry(1);
  const { packedRuns, ...rest } = standingOf(ruleset, recordOf(plain, packed));
  expect(packedRuns).toEqual([packed]);
  expect({ ...rest, packedRuns: [] }).toEqual(standingOf(ruleset, recordOf(plain)));
  expect(gainsOf(ruleset, recordOf(plain), packed)).toEqual([]);
});

test('it never pushes another run out of a full record', () => {
  const runs = Array.from({ length: LIMITS.recordRuns }, (_, index) => entry(index + 1));
  expect(mergeRecords({ runs, trials: [] }, recordOf(packed)).runs).not.toContain(packed);
});

test("a medal that is won with a pack is not the game's own trial's", () => {
  const trials = [
    { id: 'first', medal: 1 },
    { id: 'first', pack: 'easy', medal: 3 },
  ];
  const { medals } = standingOf(ruleset, mergeRecords({ runs: [], trials }));
  expect(Object.fromEntries(medals)).toEqual({ first: 1, 'easy/first': 3 });
});
