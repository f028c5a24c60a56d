import { expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { armyOf as copiesOf } from '../../../sim/balance/oneDesignArmies.ts';
import { costOfArmy } from '../../../sim/workshop/army.ts';
import { withRepeats } from '../../../sim/workshop/repeats.ts';
import { ruleset } from '../../support/ruleset.ts';
import { armyOf, design } from './designs.ts';

const machine = (chassis, ...parts) => design(chassis, 'dry-cell', 'sentry', ...parts);
const gunner = machine('scamp', 'autogun');
const priced = (alone, ...designs) => designs.map(({ blueprint }) => ({ blueprint, alone }));
const percentsOf = (machines) => withRepeats(ruleset, machines).map(({ percent }) => percent);

test('a machine pays by what the others of its kind cost, up to half as much again', () => {
  expect(withRepeats(ruleset, [...priced(500, gunner), ...priced(2000, gunner)])).toEqual([
    { alone: 500, percent: 12, total: 560 },
    { alone: 2000, percent: 3, total: 2060 },
  ]);
  expect(percentsOf(priced(2000, gunner))).toEqual([0]);
  expect(percentsOf(priced(20_000, gunner, gunner))).toEqual([50, 50]);
});

test('a chassis, a weapon or a skill is a repeat whatever else differs, and a battery or a brain is not', () => {
  const onTwo = (...parts) => ['scamp', 'heron'].map((chassis) => machine(chassis, ...parts));
  expect(percentsOf(priced(1000, ...onTwo()))).toEqual([0, 0]);
  expect(percentsOf(priced(1000, ...onTwo('laser'), machine('crab')))).toEqual([6, 6, 0]);
  expect(percentsOf(priced(1000, ...onTwo('brace')))).toEqual([6, 6]);
  expect(percentsOf(priced(1000, machine('scamp', 'laser'), gunner))).toEqual([6, 6]);
});

test('a machine pays for its dearest repeat alone, and its own two guns count once', () => {
  const twin = machine('crab', 'autogun', 'autogun');
  expect(percentsOf(priced(1000, twin))).toEqual([0]);
  expect(percentsOf(priced(1000, gunner, gunner, twin))).toEqual([12, 12, 12]);
});

test('Broadcast pays for each other caster, however cheap', () => {
  const caster = machine('tripod', 'broadcast');
  expect(percentsOf(priced(10, caster, caster, caster))).toEqual([40, 40, 40]);
});

test('the rules of 0.1.0 charge nothing for repeats', async () => {
  const released = await firstReleaseRuleset();
  expect(costOfArmy(released, armyOf(gunner, gunner, gunner))).toBe(3 * costOfArmy(released, armyOf(gunner)));
});

test('the search fields as many copies as the cap allows with their repeats', () => {
  const { blueprint } = machine('mammoth', 'howitzer');
  const army = copiesOf(ruleset, { blueprint, formation: 'line' });
  const { costCap } = ruleset.workshop.skirmish;
  expect(costOfArmy(ruleset, army)).toBeLessThanOrEqual(costCap);
  expect(costOfArmy(ruleset, { ...army, units: [...army.units, army.units[0]] })).toBeGreaterThan(costCap);
});
