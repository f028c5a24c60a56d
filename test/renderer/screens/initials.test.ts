import { expect, it } from 'vitest';
import { initialsOf } from '../../../renderer/screens/teamPlan/initials.ts';

it.each([
  ['Ada,Cog,Rivet', 'A,C,R'],
  ['Cara,Cog,Rivet', 'Ca,Co,R'],
  ['Bot 1,Bot 2,Bea', 'Bo1,Bo2,Be'],
  ['Al,Alan', 'A,Aa'],
  ['小明,小红', '小明,小红'],
])('the initials of %s are %s', (names, initials) => {
  const players = names.split(',').map((name) => ({ name }));
  expect(players.map(({ name }) => initialsOf(name, players)).join()).toBe(initials);
});
