import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brokenInvariants } from '../../../sim/battle/invariants.ts';
import { designFromRecruit, faultsOfDesign, kitOfDesign } from '../../../sim/workshop/design.ts';
import { rangeSpec, runTrial } from '../../../sim/workshop/testRange.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyDesign, design } from './designs.ts';

const rifleman = design('heron', 'dry-cell', 'sentry', 'long-rifle');
const trial = (unit, target) => runTrial(ruleset, rangeSpec(ruleset, unit, target));

test('the range reports damage a second and time to kill', () => {
  const { attack, interval } = kitOfDesign(ruleset, rifleman).weapons[0];
  const { dummyHealth } = ruleset.workshop.testRange;
  const shots = Math.ceil(dummyHealth / attack);
  const report = trial(rifleman, { dummy: 'plain' });
  expect(report.secondsToKill).toBeCloseTo((shots - 1) * interval, 1);
  expect(report.damagePerSecond).toBeCloseTo(dummyHealth / (shots * interval), 1);
});

test('armour blunts a rifle and resistance does not; melee cannot touch a flying dummy', () => {
  const [plain, armoured, resistant] = ['plain', 'armoured', 'resistant'].map(
    (dummy) => trial(rifleman, { dummy }).damagePerSecond,
  );
  expect(armoured).toBeLessThan(plain);
  expect(resistant).toBe(plain);
  expect(trial(design('scamp', 'dry-cell', 'charger', 'cleaver'), { dummy: 'flying' })).toMatchObject({
    damagePerSecond: 0,
    secondsToKill: null,
  });
});

test('a healer repairs an ally, and a charger charges one; a rifleman has no ally', () => {
  const healer = design('heron', 'reactor', 'sentry', 'repair-beam');
  const { attack, interval } = kitOfDesign(ruleset, healer).weapons[0];
  const { repairPerSecond, chargePerSecond } = trial(healer, { dummy: 'plain' });
  expect(repairPerSecond / (attack / interval)).toBeCloseTo(1, 1);
  expect(chargePerSecond).toBeNull();

  const charger = design('heron', 'reactor', 'sentry', 'charge-beam');
  const beam = kitOfDesign(ruleset, charger).weapons[0];
  expect(trial(charger, { dummy: 'plain' }).chargePerSecond / (beam.attack / beam.interval)).toBeCloseTo(
    1,
    1,
  );

  expect(rangeSpec(ruleset, rifleman, { dummy: 'plain' }).fields[0].forces[0].machines).toHaveLength(1);
});

test('every recruit has a figure above zero on the plain dummy or the flying one', () => {
  const isIdle = (unit, dummy) => {
    const { damagePerSecond, repairPerSecond, chargePerSecond } = trial(unit, { dummy });
    return !(damagePerSecond || repairPerSecond || chargePerSecond);
  };
  const idle = ruleset.units.all.filter(({ id }) => {
    const unit = designFromRecruit(ruleset, id, id);
    return kitOfDesign(ruleset, unit).weapons.length > 0 && isIdle(unit, 'plain') && isIdle(unit, 'flying');
  });
  expect(idle.map(({ id }) => id)).toEqual([]);
});

test("a boss's summons do not count as its kill", () => {
  const summoners = ruleset.bosses.all.filter(({ effects }) => JSON.stringify(effects).includes('summon'));
  const times = summoners.map(({ id }) => trial(rifleman, { enemy: id }).secondsToKill);
  expect(new Set(times)).toEqual(new Set([null]));
});

test('every design that can be built can fight any enemy or boss', () => {
  const anyFoe = fc.constantFrom(
    ...[...ruleset.enemies.all, ...ruleset.bosses.all].map(({ id }) => ({ enemy: id })),
    { dummy: 'crowd' },
  );
  const property = fc.property(anyDesign, anyFoe, (unit, target) => {
    const broken = [];
    const report = runTrial(ruleset, rangeSpec(ruleset, unit, target), (battle) =>
      broken.push(...brokenInvariants(battle)),
    );
    expect([broken, Number.isFinite(report.damagePerSecond)]).toEqual([[], true]);
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test('any recruit opens as a design that can be built', () => {
  const unsound = ruleset.units.all.filter(
    ({ id }) => faultsOfDesign(ruleset, designFromRecruit(ruleset, id, id)).length > 0,
  );
  expect(unsound.map(({ id }) => id)).toEqual([]);
});
