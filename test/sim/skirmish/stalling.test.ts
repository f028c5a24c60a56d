/** The rules that keep an army from winning by waiting. Those of 0.1.0 had none of them. */
import { expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { fightWithOrders } from '../../../sim/balance/orderedFight.ts';
import { overtimePercent } from '../../../sim/battle/combat/overtime.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { toTicks } from '../../../sim/measures.ts';
import { groundFor } from '../../../sim/skirmish/field.ts';
import { fightOut } from '../../../sim/skirmish/verdict.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { armyOf, design } from '../workshop/designs.ts';

const released = await firstReleaseRuleset();
const lenient = editedRuleset((pack) => {
  const { overtime, flyersHoldCentre, skirmishHiddenIsCamouflage } = released.battle;
  Object.assign(pack['data/battle-tuning.json'], { overtime, flyersHoldCentre, skirmishHiddenIsCamouflage });
});

const { layout } = groundFor('open');
const rows = layout.plateau.rows.map((row) => '.'.repeat(row.length));
const open = { ...layout, plateau: createPlateau('open', rows) };
const fight = (rules, ...armies) => fightOut(rules, '1', armies, open);
const inMiddle = (unit) => ({ name: '', units: [{ ...unit, tile: { x: 3, z: 3 }, facing: 'east' }] });
const sitter = armyOf(design('tripod', 'cleaver', 'dry-cell', 'sentry'));

test('overtime begins on its second, and grows with each one after', () => {
  const { afterSeconds, percentPerSecond } = ruleset.battle.overtime;
  const start = toTicks(afterSeconds);
  const percents = [-1, 0, toTicks(1) - 1, toTicks(1)].map((ticks) =>
    overtimePercent(ruleset, start + ticks),
  );
  expect(percents).toEqual([0, percentPerSecond, percentPerSecond, 2 * percentPerSecond]);
});

test('in overtime a blade gets through mending that it could never beat before', () => {
  const blade = armyOf(design('scamp', 'cleaver', 'dry-cell', 'charger'));
  const mender = design('tripod', 'repair-beam', 'dry-cell', 'scrap-plate', 'sentry');
  const menders = armyOf(mender, mender);
  expect(fight(lenient, blade, menders).ending).toBe('limit');
  const verdict = fight(ruleset, blade, menders);
  expect(verdict).toMatchObject({ winner: 0, by: 'survival' });
  expect(verdict.ticks).toBeGreaterThan(toTicks(ruleset.battle.overtime.afterSeconds));
});

test('a flyer does not hold the centre, and a walker does', () => {
  const holds = (rules, chassis) =>
    fight(rules, inMiddle(design(chassis, 'dry-cell', 'charger')), inMiddle(sitter.units[0])).sides[0]
      .centreTicks > 0;
  expect([holds(ruleset, 'blimp'), holds(lenient, 'blimp'), holds(ruleset, 'mule')]).toEqual([
    false,
    true,
    true,
  ]);
});

test('the computer orders a walker to the centre, and not a flyer that is nearer', () => {
  const waiters = {
    name: '',
    units: [
      { ...design('kestrel', 'dry-cell', 'cleaver', 'sentry'), tile: { x: 3, z: 3 }, facing: 'east' },
      { ...design('scamp', 'dry-cell', 'flak-gun', 'sentry'), tile: { x: 3, z: 2 }, facing: 'east' },
    ],
  };
  const held = (play) => play(ruleset, '1', [waiters, sitter]).sides[0].centreTicks;
  expect(held(fightWithOrders)).toBeGreaterThan(held(fightOut) + toTicks(3));
});

test('a hidden machine is hunted down from the next tile', () => {
  const gun = armyOf(design('scamp', 'laser', 'dry-cell', 'charger'));
  const hider = armyOf(design('tripod', 'dry-cell', 'salvaged-shroud', 'sentry'));
  expect(fight(lenient, gun, hider).ending).toBe('standstill');
  expect(fight(ruleset, gun, hider)).toMatchObject({ winner: 0, by: 'survival' });
});
