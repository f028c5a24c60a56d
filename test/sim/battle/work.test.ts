import { describe, expect, test } from 'vitest';
import { MOST_MARKS, withinEventLimit } from '../../../sim/battle/limits.ts';
import { COSTS } from '../../../sim/battle/work.ts';
import { arena, foe, unit } from './arena.ts';

/** As docs/content.md states them. */
const [ALLOWANCE, MOST_EVENTS] = [500_000, 5000];

const times = (count, value) => Array.from({ length: count }, () => value);

/** Each brown-out wakes it and browns it out again, and a charge is no deeper an effect than what caused it. */
const flicker = [
  { on: 'every', seconds: 0.1, limit: 1, to: 'self', do: [{ act: 'drain', amount: 100 }] },
  { on: 'brownOut', to: 'self', do: [100, -100].map((amount) => ({ act: 'charge', amount })) },
];

/** Each hit sets off ninety-six shots. */
const barrage = times(12, { on: 'hit', to: 'self', do: times(8, { act: 'fire' }) });
const gunner = (effects) => unit({ health: 10_000_000, weapon: { attack: 1 }, effects });

describe("a tick's work", () => {
  test('ends a chain of effects that has no end of its own', () => {
    const fight = arena(['B1..G'], { machines: { 1: unit({ effects: flicker }) }, enemies: [foe()] }).ticks(
      5,
    );
    const { fired } = fight.machine(1).uses[1];
    expect(fired).toBeGreaterThan(1000);
    expect(fired).toBeLessThan(ALLOWANCE / COSTS.rule);
  });

  test('is cut short at the same point for both sides', () => {
    const fight = arena(['.1a.'], { machines: { 1: gunner(barrage), a: gunner(barrage) } }).ticks(1);
    const [blue, red] = [1, 'a'].map((symbol) => fight.machine(symbol).tally.dealt);
    expect(blue).toBe(red);
    expect(blue).toBeGreaterThan(96);
    expect(blue).toBeLessThan(ALLOWANCE / COSTS.landing);
    expect(fight.field.events.length).toBeLessThanOrEqual(MOST_EVENTS);
  });

  test("that one side wastes takes nothing from the other's", () => {
    const answer = [{ on: 'hit', to: 'other', do: [{ act: 'damage', amount: 7, type: 'true' }] }];
    const fight = arena(['.1a.'], { machines: { 1: gunner(barrage), a: gunner(answer) } }).ticks(1);
    expect(fight.machine('a').tally.dealt).toBe(8);
  });
});

test('marks pile up only so far', () => {
  const steps = [{ to: { who: 'foes' }, do: [{ act: 'cleanse' }] }];
  const glyphs = times(12, {
    on: 'every',
    seconds: 0.02,
    to: 'self',
    do: times(8, { act: 'glyph', seconds: 600, radius: 1, steps }),
  });
  const fight = arena(['B1..G'], { machines: { 1: unit({ effects: glyphs }) }, enemies: [foe()] }).ticks(15);
  expect(fight.field.teams[0].marks).toHaveLength(MOST_MARKS);
});

test('of too many events the last are shown, and a flourish counts for each unit that it reaches', () => {
  const shots = times(MOST_EVENTS, { type: 'shot' });
  const flourish = { type: 'flourish', to: [1, 3, 5] };
  expect(withinEventLimit(shots)).toBe(shots);
  expect(withinEventLimit([...shots, flourish])).toEqual([...shots.slice(4), flourish]);
});
