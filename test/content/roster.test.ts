import { describe, expect, it } from 'vitest';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import { finalStats } from '../../sim/blueprint/stats.ts';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';
import { ruleset } from '../support/ruleset.ts';

const units = ruleset.units.all;
const bonds = ruleset.bonds.all;
const foundries = bonds.filter((bond) => bond.kind === 'foundry');
const membersOf = (bond) => units.filter((unit) => [unit.foundry, ...unit.roles].includes(bond.id));

describe('a recruit', () => {
  it.each([1, 2, 3] as const)('of rank %i casts every 8 to 25 s while it fires without a pause', (rank) => {
    for (const { id } of units) {
      const kit = recruitKit(ruleset, id, rank);
      const { recharge, upkeep, capacity, weapons } = finalStats(ruleset, kit, kit.modifiers);
      const shots = kit.weapons.map(
        ({ shotCost }, at) => (shotCost * TICKS_PER_SECOND) / weapons[at].interval,
      );
      const gain = shots.reduce((left, spent) => left - spent, recharge - upkeep);
      const reserve = (capacity * ruleset.battle.charge.skillReservePercent) / 100;
      expect(kit.skill.cost + reserve, id).toBeLessThanOrEqual(capacity);
      expect(kit.skill.cost / gain, id).toBeGreaterThanOrEqual(8);
      expect(kit.skill.cost / gain, id).toBeLessThanOrEqual(25);
    }
  });

  it('has a trait that does more than count layers', () => {
    const counters = units.filter(({ trait }) =>
      [...trait.effects, ...trait.runEffects].every((effect) =>
        effect.do.every(({ act }) => act === 'layers'),
      ),
    );
    expect(counters.map(({ id }) => id)).toEqual([]);
  });

  it('has a skill that no other has', () => {
    expect(new Set(units.map(({ id }) => recruitKit(ruleset, id, 1).skill.part)).size).toBe(units.length);
  });
});

describe('a bond', () => {
  it('can reach its last step, whichever other foundry sits the run out', () => {
    for (const bond of bonds) {
      for (const absent of foundries.filter((foundry) => foundry !== bond)) {
        const left = membersOf(bond).filter((unit) => unit.foundry !== absent.id);
        expect(left.length, `${bond.id} without ${absent.id}`).toBeGreaterThan(bond.steps.at(-1).members);
      }
    }
  });

  it('can be switched on from the second shop level, whichever other foundry sits the run out', () => {
    for (const bond of bonds) {
      for (const absent of foundries.filter((foundry) => foundry !== bond)) {
        const early = membersOf(bond).filter((unit) => unit.tier <= 2 && unit.foundry !== absent.id);
        expect(early.length, `${bond.id} without ${absent.id}`).toBeGreaterThanOrEqual(bond.steps[0].members);
      }
    }
  });

  it('grows with its layers from its first step on', () => {
    for (const { id, steps } of bonds) {
      expect(JSON.stringify(steps[0])).toMatch(new RegExp(`"(of|each)":"layers?","bond":"${id}"`));
    }
  });

  it('is fed layers by the traits of two members or more', () => {
    for (const bond of bonds) {
      const feeders = membersOf(bond).filter(({ trait }) =>
        [...trait.effects, ...trait.runEffects]
          .flatMap((effect) => effect.do)
          .some((action) => action.act === 'layers' && action.bond === bond.id),
      );
      expect(feeders.length, bond.id).toBeGreaterThanOrEqual(2);
    }
  });
});
