import { expect, it } from 'vitest';
import { actHeadings, packsOf } from '../../../../renderer/hud/report/words.ts';

const leak = (enemy, gate, health, how = 'beacon') => ({ enemy, gate, health, how });

it('tells leaks of one enemy by one way together, with the range of their health', () => {
  const leaks = [leak('a', 0, 400), leak('b', 0, 1000), leak('a', 0, 1), leak('a', 0, 900)];
  expect(packsOf(leaks)).toEqual([
    { first: leaks[0], count: 3, least: 1, most: 90 },
    { first: leaks[1], count: 1, least: 100, most: 100 },
  ]);
});

it('keeps apart those that came by another gate, or outlasted the battle', () => {
  expect(packsOf([leak('a', 0, 500), leak('a', 1, 500), leak('a', 0, 500, 'time')])).toHaveLength(3);
});

it('lists each battle under its act, the hidden core under the last, and a run of one act under none', () => {
  const acts = [
    { last: 4, map: 'crevasse' },
    { last: 9, map: null },
  ];
  const battles = [4, 5, 10].map((round) => ({ round }));
  expect(actHeadings(battles, acts)).toEqual(['Act 1: Crevasse', 'Act 2', 'Act 2']);
  expect(actHeadings(battles, acts.slice(1))).toBeUndefined();
});
