import { expect, test } from 'vitest';
import { fightOut } from '../../../sim/skirmish/verdict.ts';
import { ruleset } from '../../support/ruleset.ts';
import { armyOf, design } from './designs.ts';

test('every part that a player can come to hold is open', () => {
  const held = [
    ...ruleset.units.all.flatMap(({ chassis, parts }) => [chassis, ...parts]),
    ...[...ruleset.items.all, ...ruleset.refits.all].map(({ id }) => id),
  ];
  expect(held.filter((id) => !ruleset.parts.get(id).open)).toEqual([]);
});

test('a part that acts between battles gives neither side anything in a Skirmish', () => {
  const idle = ruleset.parts.all.filter(
    ({ open, runEffects, effects, modifiers }) =>
      open && runEffects.length > 0 && effects.length + modifiers.length === 0,
  );
  const armyWith = (...parts) => armyOf(design('heron', 'dry-cell', 'charger', 'autogun', ...parts));
  expect(idle.length).toBeGreaterThan(0);
  for (const { id } of idle)
    expect(fightOut(ruleset, '1', [armyWith(id), armyWith()]), id).toMatchObject({
      winner: null,
      ending: 'cleared',
    });
});
