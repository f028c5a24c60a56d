import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finalStats } from '../../../sim/blueprint/stats.ts';
import { costOf } from '../../../sim/workshop/cost.ts';
import { kitOfDesign } from '../../../sim/workshop/design.ts';
import { powerBudgetOf } from '../../../sim/workshop/power.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyDesign, design } from './designs.ts';

const SEEDED = { seed: 5, numRuns: 300 };
const sumOf = ({ terms }) => Object.values(terms).reduce((sum, term) => sum + term, 0);

const raise = (stat) => (stats, by) => (stats[stat] += by);
const lower = (stat, least) => (stats, by) => (stats[stat] = Math.max(least, stats[stat] - by));
const onGun = (improve) => (stats, by) => improve(stats.weapons[by % stats.weapons.length], by);
const IMPROVEMENTS = [
  ...['health', 'armour', 'block', 'speed', 'move', 'capacity', 'recharge', 'pierce'].map(raise),
  (stats, by) => (stats.resistance = Math.min(80, stats.resistance + by)),
  lower('upkeep', 0),
  lower('vulnerability', -80),
  ...[raise('attack'), raise('splash'), lower('interval', 4), (gun, by) => (gun.cover.max += by)].map(onGun),
];

describe('cost', () => {
  test('improving one final stat, with the others fixed, never lowers it', () => {
    const property = fc.property(anyDesign, fc.integer({ min: 1, max: 60 }), (unit, by) => {
      const kit = kitOfDesign(ruleset, unit);
      const improved = IMPROVEMENTS.map((improve) => {
        const stats = finalStats(ruleset, kit, kit.modifiers);
        improve(stats, by);
        return costOf(ruleset, kit, stats).total;
      });
      expect(Math.min(...improved)).toBeGreaterThanOrEqual(costOf(ruleset, kit).total);
    });
    fc.assert(property, SEEDED);
  });

  test('has no negative term', () => {
    const property = fc.property(anyDesign, (unit) => {
      expect(
        Math.min(...Object.values(costOf(ruleset, kitOfDesign(ruleset, unit)).terms)),
      ).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, SEEDED);
  });

  test('a gun and the ammunition that suits it cost more together than apart', () => {
    const open = ruleset.parts.all.filter((part) => part.open);
    const pairs = open
      .filter(({ kind }) => kind === 'weapon')
      .flatMap((gun) =>
        open
          .filter(({ modifiers }) => modifiers.some(({ stat }) => stat === `${gun.type}Attack`))
          .map((ammunition) => [gun.id, ammunition.id]),
      );
    const priced = (...parts) =>
      costOf(ruleset, kitOfDesign(ruleset, design('colossus', 'dry-cell', 'sentry', ...parts))).total;
    expect(pairs.length).toBeGreaterThan(15);
    expect(
      pairs.filter(
        ([gun, ammunition]) => priced(gun, ammunition) + priced() <= priced(gun) + priced(ammunition),
      ),
    ).toEqual([]);
  });

  test('counts only the damage that the battery can sustain', () => {
    const kit = kitOfDesign(ruleset, design('colossus', 'dry-cell', 'sentry', 'prism-lance'));
    const starved = { ...finalStats(ruleset, kit, kit.modifiers), recharge: 2 };
    expect(costOf(ruleset, kit, starved).terms.offence).toBeLessThan(costOf(ruleset, kit).terms.offence / 2);
  });

  test('still counts some damage where upkeep takes all the recharge, since the machine wakes to fire', () => {
    const kit = kitOfDesign(ruleset, design('colossus', 'spare-cell', 'sentry', 'prism-lance', 'overdrive'));
    const { recharge, upkeep } = finalStats(ruleset, kit, kit.modifiers);
    const starved = { ...finalStats(ruleset, kit, kit.modifiers), upkeep: upkeep + recharge };
    expect(costOf(ruleset, kit, starved).terms.offence).toBeGreaterThan(0);
  });

  test('a fixed chassis pays for its brain as far as its gun reaches', () => {
    const brainShareWith = (gun) => {
      const termsWith = (brain, locomotion) => {
        const kit = kitOfDesign(ruleset, design('tripod', 'dry-cell', brain, gun));
        return costOf(ruleset, { ...kit, locomotion }).terms;
      };
      const extraAs = (locomotion) =>
        termsWith('guardian', locomotion).wits - termsWith('sentry', locomotion).wits;
      return extraAs('fixed') / extraAs('walker');
    };
    expect(brainShareWith('cleaver')).toBe(0);
    expect(brainShareWith('scattergun')).toBeGreaterThan(0);
    expect(brainShareWith('laser')).toBeGreaterThan(brainShareWith('scattergun'));
    expect(brainShareWith('long-rifle')).toBeCloseTo(brainShareWith('laser'));
  });

  test('a fixed chassis pays for more of its health the further its gun reaches', () => {
    const stayingWith = (gun, locomotion = 'fixed') => {
      const kit = kitOfDesign(ruleset, design('tripod', 'dry-cell', 'sentry', gun));
      return costOf(ruleset, { ...kit, locomotion }).terms.staying;
    };
    expect(stayingWith('cleaver')).toBeLessThan(stayingWith('long-rifle'));
    expect(stayingWith('long-rifle')).toBeLessThan(stayingWith('long-rifle', 'walker'));
  });

  test('a fixed chassis pays in full with a skill that moves it or strikes anywhere', () => {
    const stayingWith = (skill) =>
      costOf(ruleset, kitOfDesign(ruleset, design('pillbox', 'dry-cell', 'sentry', skill))).terms.staying;
    expect(stayingWith('eruption')).toBe(stayingWith('arc-step'));
    expect(stayingWith('brace') / stayingWith('arc-step')).toBeCloseTo(
      ruleset.workshop.rates.fixedPercent / 100,
    );
  });

  test('a tiny battery, whose machine wakes each second to fire every gun, saves little', () => {
    const offenceWith = (battery) =>
      costOf(ruleset, kitOfDesign(ruleset, design('blimp', battery, 'sentry', 'laser', 'frost-ray'))).terms
        .offence;
    expect(offenceWith('spare-cell')).toBeGreaterThan(0.75 * offenceWith('reactor'));
  });

  test('parts that multiply each other cost more together than apart', () => {
    const witsWith = (...parts) =>
      costOf(ruleset, kitOfDesign(ruleset, design('mammoth', 'dry-cell', 'sentry', ...parts))).terms.wits;
    const added = (...parts) => witsWith(...parts) - witsWith();
    expect(added('ablative-shell', 'dead-switch')).toBeGreaterThan(
      1.1 * (added('ablative-shell') + added('dead-switch')),
    );
  });

  test('a Reactor, whose blast draws on every battery, costs more beside a second one', () => {
    const witsWith = (...batteries) =>
      costOf(ruleset, kitOfDesign(ruleset, design('blimp', 'sentry', ...batteries))).terms.wits;
    const added = (...batteries) => witsWith(...batteries) - witsWith('dry-cell');
    expect(added('reactor', 'reactor')).toBeCloseTo(4 * added('reactor'));
  });

  test('is convex: twice the sum costs more than twice as much', () => {
    const kit = kitOfDesign(ruleset, design('mammoth', 'dry-cell', 'sentry'));
    const stats = finalStats(ruleset, kit, kit.modifiers);
    const [small, large] = [
      costOf(ruleset, kit, stats),
      costOf(ruleset, kit, { ...stats, health: stats.health * 8 }),
    ];
    expect(large.total / small.total).toBeGreaterThan((sumOf(large) / sumOf(small)) * 1.02);
  });
});

describe('the power budget', () => {
  const kit = kitOfDesign(ruleset, design('heron', 'dry-cell', 'sentry', 'laser', 'aimed-shot'));
  const withBattery = (recharge) => ({
    ...kit,
    base: { ...kit.base, capacity: 100, upkeep: 2, recharge },
    weapons: [{ ...kit.weapons[0], shotCost: 3, interval: 1 }],
    skill: { ...kit.skill, cost: 80 },
  });

  test('gives the seconds to a skill while there is charge to spare', () => {
    expect(powerBudgetOf(ruleset, withBattery(10))).toEqual({
      recharge: 10,
      upkeep: 2,
      shots: 3,
      secondsToSkill: 8,
      secondsToBrownOut: null,
    });
  });

  test('and the seconds to a brown-out while there is not', () => {
    expect(powerBudgetOf(ruleset, withBattery(3))).toMatchObject({
      secondsToSkill: null,
      secondsToBrownOut: 25,
    });
  });
});
