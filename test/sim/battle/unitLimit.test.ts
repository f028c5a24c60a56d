import { expect, test } from 'vitest';
import { MOST_UNITS_IN_A_FIELD } from '../../../sim/battle/limits.ts';
import { isStanding } from '../../../sim/battle/units/units.ts';
import { arena, foe, unit } from './arena.ts';

const ROWS = ['..........', '.1........', 'B........G'];
const standingIn = ({ field }) => field.teams.flatMap(({ units }) => units).filter(isStanding).length;
const horde = (count, traits) => Array(count).fill(foe(traits));

test('enemies past the limit of a field wait at the gate, and come in as others leave', () => {
  const fight = arena(ROWS, { machines: { 1: unit() }, enemies: horde(1200, { speed: 9 }) }).ticks(2);
  expect(standingIn(fight)).toBe(MOST_UNITS_IN_A_FIELD);
  expect(fight.frame().waiting).toBe(201);
  expect(fight.finish().events('leak')).toHaveLength(1200);
});

test('a wreck keeps its place in the count', () => {
  const effects = [{ on: 'deploy', to: 'self', do: [{ act: 'damage', amount: 5000, type: 'true' }] }];
  const enemies = horde(1000, { speed: 0 }).map((kit) => ({ kit, second: 0.5 }));
  const fight = arena(ROWS, { machines: { 1: unit({ effects }) }, enemies }).seconds(0.6);
  expect([fight.machine('1').state, fight.frame().waiting]).toEqual(['wreck', 1]);
});

test.each([
  [10, 6],
  [997, 2],
])('against %i enemies, %i of six summons find room', (enemies, expected) => {
  const effects = [
    { on: 'every', seconds: 1, limit: 1, to: 'self', do: [{ act: 'summon', unit: 'pet', count: 6 }] },
  ];
  const fight = arena(ROWS, {
    machines: { 1: unit({ effects }) },
    enemies: horde(enemies, { speed: 0 }),
    summons: { pet: unit({ id: 'pet' }) },
  });
  expect(fight.seconds(1.2).named('pet')).toHaveLength(expected);
});
