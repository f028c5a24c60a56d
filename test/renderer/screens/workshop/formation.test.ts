import { expect, test } from 'vitest';
import {
  freeTileFor,
  withUnit,
  withUnitMoved,
  withUnitTurned,
  ZONE_TILES,
} from '../../../../renderer/screens/workshop/army/formation.ts';
import { armySchema, faultsOfFormation } from '../../../../sim/workshop/army.ts';
import { armyOf, design } from '../../../sim/workshop/designs.ts';
import { ruleset } from '../../../support/ruleset.ts';

const blade = design('scamp', 'cleaver', 'dry-cell', 'charger');
const rifle = design('heron', 'long-rifle', 'dry-cell', 'charger');

test('a tapped blade goes to the front, and a rifle behind it', () => {
  expect(freeTileFor(armyOf(), blade)).toEqual({ x: 3, z: 3 });
  expect(freeTileFor(armyOf(), rifle)).toEqual({ x: 1, z: 3 });
});

test('units are added to tiles of their own until the zone is full', () => {
  const full = ZONE_TILES.reduce((army) => withUnit(army, blade, freeTileFor(army, blade)), armyOf());
  expect(armySchema.parse(full).units).toHaveLength(28);
  expect(faultsOfFormation(ruleset, full)).toEqual([]);
  expect(freeTileFor(full, blade)).toBeNull();
});

test('a unit that is moved onto another changes places with it', () => {
  const { units } = withUnitMoved(armyOf(blade, rifle), 0, { x: 3, z: 1 });
  expect(units.map(({ tile }) => tile.z)).toEqual([1, 0]);
});

test('a new unit replaces the one that it is dropped on', () => {
  expect(withUnit(armyOf(blade), rifle, { x: 3, z: 0 })).toEqual(armyOf(rifle));
});

test('a unit turns clockwise, and comes round again', () => {
  let army = armyOf(blade);
  const facings = Array.from({ length: 4 }, () => (army = withUnitTurned(army, 0)).units[0].facing);
  expect(facings).toEqual(['south', 'west', 'north', 'east']);
});
