import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeRecords } from '../../../sim/record/merge.ts';
import { newsIn, recordFromFile, recordToFile } from '../../../sim/record/sharing.ts';
import { standingOf } from '../../../sim/record/standing.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyRecord, entry, recordOf } from './runs.ts';

const forAll = (check) =>
  fc.assert(fc.property(anyRecord, anyRecord, anyRecord, check), { seed: 21, numRuns: 60 });

describe('merging', () => {
  test('gives the same in any order and grouping', () => {
    forAll((a, b, c) => {
      expect(mergeRecords(a, b)).toEqual(mergeRecords(b, a));
      expect(mergeRecords(mergeRecords(a, b), c)).toEqual(mergeRecords(a, mergeRecords(b, c)));
    });
  });

  test('adds nothing the second time, also by way of a file', () => {
    forAll((a, b) => {
      const merged = mergeRecords(a, b);
      expect(mergeRecords(merged, recordFromFile(recordToFile(b)).data)).toEqual(merged);
      expect(newsIn(b, merged).data).toEqual({ runs: 0, medals: 0 });
    });
  });

  test('loses no run and no medal, and counts each run once', () => {
    forAll((a, b) => {
      const { runs, medals } = standingOf(ruleset, mergeRecords(a, b));
      const ids = new Set([...a.runs, ...b.runs].map(({ id }) => id));
      expect(new Set(runs.map(({ id }) => id))).toEqual(ids);
      expect(runs).toHaveLength(ids.size);
      for (const { id, medal } of [...a.trials, ...b.trials])
        expect(medals.get(id)).toBeGreaterThanOrEqual(medal);
    });
  });

  test("a teammate's record of the same run takes no feat away", () => {
    const mine = entry(1, { facts: { rescues: 999 } });
    const { runs, feats } = standingOf(
      ruleset,
      mergeRecords(recordOf(mine), recordOf(entry(1, { seat: 1 }))),
    );
    expect([runs.length, [...feats.keys()]]).toEqual([1, ['guardian']]);
  });
});

describe('a full record', () => {
  const machine = {
    unit: 'journeyman',
    rank: 2,
    items: [1, 2].map((level) => ({ part: 'tungsten-tips', level })),
    refits: [1, 2].map((slot) => ({ part: 'aimed-shot', slot })),
    dealt: 123_456,
  };
  const full = recordOf(
    ...Array.from({ length: LIMITS.recordRuns }, (_, index) => entry(index, { score: index })),
  );
  const another = recordOf(entry(LIMITS.recordRuns));

  test('of wins with full boards can still be read', () => {
    const facts = {
      ...full.runs[0].facts,
      kills: 500,
      dealt: 2e6,
      merges: 9,
      machines: 8,
      bonds: 6,
      layers: 300,
    };
    const text = recordToFile(
      recordOf(...full.runs.map((run) => ({ ...run, facts, machines: Array(10).fill(machine) }))),
    );
    expect(text.length).toBeLessThan(LIMITS.documentBytes * 0.95);
    expect(recordFromFile(text).data.runs).toHaveLength(LIMITS.recordRuns);
  });

  test('gives up its lowest score for a run that is played, and refuses a file that would cost it one', () => {
    const { runs } = mergeRecords(full, another);
    expect([runs.length, runs.at(-1).score]).toEqual([LIMITS.recordRuns, 1]);
    expect(newsIn(another, full).refusal).toEqual({
      code: 'overLimit',
      values: { field: 'runs', limit: LIMITS.recordRuns },
    });
  });
});
