import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withRuleset } from '../../../content/ruleset.ts';
import { createBattle } from '../../../sim/battle/create.ts';
import { outcomeOf } from '../../../sim/battle/outcome/buildOutcome.ts';
import { step } from '../../../sim/battle/step.ts';
import { rulesFrom } from '../../../sim/blueprint/source.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { watch } from './arena.ts';
import { anyArmy, anyDefence, anyMirroredRows, skirmishSpec } from './armies.ts';

/** `FUZZ=20 npm test` runs twenty times as many cases. */
const runs = (count) => ({ seed: 7, numRuns: count * Number(process.env.FUZZ ?? 1), endOnFailure: true });

function playOut(battle) {
  while (!battle.over) step(battle);
  return battle;
}

/** All that became of each side's machines, and where they ended in that side's own frame. */
function sidesOf(spec) {
  const battle = playOut(createBattle(ruleset, spec));
  const { forces, centreTicks } = outcomeOf(battle).fields[0];
  return [0, 1].map((side) => ({
    ticks: battle.tick,
    centre: centreTicks[side],
    machines: forces[side].machines,
    places: battle.fields[0].teams[side].units.map(({ x, z }) => [side === 0 ? x : 11 * 1024 - x, z]),
  }));
}

describe('neither side goes first', () => {
  test('mirrored equal forces draw, with equal health', () => {
    const property = fc.property(anyMirroredRows, anyArmy, fc.string(), (rows, army, seed) => {
      const [blue, red] = sidesOf(skirmishSpec(rows, army, army, seed));
      expect(blue).toEqual(red);
    });
    fc.assert(property, runs(60));
  });

  test('swapping sides swaps the result exactly', () => {
    const property = fc.property(anyMirroredRows, anyArmy, anyArmy, fc.string(), (rows, one, other, seed) => {
      expect(sidesOf(skirmishSpec(rows, other, one, seed)).toReversed()).toEqual(
        sidesOf(skirmishSpec(rows, one, other, seed)),
      );
    });
    fc.assert(property, runs(40));
  });
});

describe('with every relic', () => {
  const relics = ruleset.cards.all.filter(({ kind }) => kind === 'relic');
  const rulesFor = (holders) =>
    relics.flatMap(({ id, grants }) =>
      grants
        .filter((grant) => grant.holders === holders)
        .flatMap(({ effects }) => rulesFrom({ kind: 'card', id }, 1, effects)),
    );
  const withRelics = ({ fields: [field], ...spec }) => {
    const forces = field.forces.map((force) => ({
      ...force,
      rules: [...force.rules, ...rulesFor('commander')],
      machines: force.machines.map((machine) => ({
        ...machine,
        rules: [...machine.rules, ...rulesFor('machines')],
      })),
    }));
    return { ...spec, fields: [{ ...field, forces }] };
  };

  test('swapping sides still swaps the result exactly', () => {
    const property = fc.property(anyMirroredRows, anyArmy, anyArmy, fc.string(), (rows, one, other, seed) => {
      expect(sidesOf(withRelics(skirmishSpec(rows, other, one, seed))).toReversed()).toEqual(
        sidesOf(withRelics(skirmishSpec(rows, one, other, seed))),
      );
    });
    fc.assert(property, runs(10));
  });

  test('a battle keeps its invariants, and goes on identically once reloaded', () => {
    const property = fc.property(anyDefence.map(withRelics), (spec) => {
      const fight = watch(createBattle(ruleset, spec)).seconds(15);
      const reloaded = withRuleset(ruleset, JSON.parse(JSON.stringify(fight.battle)));
      expect(hashState(playOut(reloaded))).toBe(hashState(fight.finish().battle));
    });
    fc.assert(property, runs(5));
  });
});

describe('a battle', () => {
  test('saved to JSON and reloaded at any tick goes on identically', () => {
    const property = fc.property(anyDefence, fc.integer({ min: 1, max: 97 }), (spec, first) => {
      let reloaded = createBattle(ruleset, spec);
      while (!reloaded.over) {
        if (reloaded.tick % 97 === first % 97)
          reloaded = withRuleset(ruleset, JSON.parse(JSON.stringify(reloaded)));
        step(reloaded);
      }
      expect(hashState(reloaded)).toBe(hashState(playOut(createBattle(ruleset, spec))));
    });
    fc.assert(property, runs(15));
  });

  test('reloaded on every single tick goes on identically too', () => {
    const [spec] = fc.sample(anyDefence, { seed: 3, numRuns: 1 });
    let reloaded = createBattle(ruleset, { ...spec, limit: 450 });
    while (!reloaded.over) step((reloaded = withRuleset(ruleset, JSON.parse(JSON.stringify(reloaded)))));
    expect(hashState(reloaded)).toBe(hashState(playOut(createBattle(ruleset, { ...spec, limit: 450 }))));
  });

  test('does not change its spec', () => {
    const [spec] = fc.sample(anyDefence, { seed: 4, numRuns: 1 });
    const before = hashState(spec);
    playOut(createBattle(ruleset, spec));
    expect(hashState(spec)).toBe(before);
  });

  test('keeps its invariants on every tick, and ends', () => {
    const anySkirmish = fc
      .tuple(anyMirroredRows, anyArmy, anyArmy, fc.string())
      .map((parts) => skirmishSpec(...parts));
    const property = fc.property(fc.oneof(anyDefence, anySkirmish), (spec) => {
      expect(watch(createBattle(ruleset, spec)).finish().battle.over).toBe(true);
    });
    fc.assert(property, runs(24));
  });
});
