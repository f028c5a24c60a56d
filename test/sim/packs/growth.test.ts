/** A pack ten times as large costs ten times the work. Work is counted as what lists and texts are searched through. */
import { expect, test } from 'vitest';
import { lineFinder } from '../../../sim/packs/json.ts';
import { Merge } from '../../../sim/packs/merge.ts';
import { pack } from './packs.ts';

const SEARCHES = [
  ...['some', 'every', 'filter', 'find', 'findIndex', 'includes', 'indexOf'].map((name) => [
    Array.prototype,
    name,
  ]),
  ...['split', 'match', 'matchAll'].map((name) => [String.prototype, name]),
];

function workOf(act) {
  let work = 0;
  const originals = SEARCHES.map(([owner, name]) => [owner, name, owner[name]]);
  for (const [owner, name, search] of originals)
    owner[name] = function (...given) {
      work += this.length;
      return search.apply(this, given);
    };
  try {
    act();
  } finally {
    for (const [owner, name, search] of originals) owner[name] = search;
  }
  return work;
}

const TUNING = 'data/expedition-tuning.json';

function workToMerge(plans) {
  const lengths = Object.fromEntries(Array.from({ length: plans }, (_, index) => [`plan-${index}`, {}]));
  const [merge, added] = [new Merge({ [TUNING]: { lengths: {} } }), pack({ [TUNING]: { lengths } })];
  const work = workOf(() => merge.add(added, 0));
  expect(merge.changes.get(added).map(({ kind }) => kind)).toEqual(Array(plans).fill('plans'));
  return work;
}

test('merging ten times the plans is no more than ten times the work', () => {
  expect(workToMerge(1000)).toBeLessThanOrEqual(10 * workToMerge(100));
});

test('the line of every entry is found without going through the file for each', () => {
  const entries = Array.from({ length: 1000 }, (_, index) => index);
  const text = JSON.stringify(entries, null, 1);
  let lines;
  const work = workOf(() => {
    const lineOf = lineFinder(text);
    lines = entries.map((index) => lineOf([index]));
  });
  expect(lines).toEqual(entries.map((index) => index + 2));
  expect(work).toBeLessThan(10 * text.length);
});
