import { describe, expect, test } from 'vitest';
import { atLevel } from '../../../content/schema/terms.ts';
import { blueprintAt, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { chainOf, finalStats } from '../../../sim/blueprint/stats.ts';
import { faultsOf } from '../../../sim/blueprint/validity.ts';
import { ruleset } from '../../support/ruleset.ts';
import { unit } from '../battle/arena.ts';

const statsOf = (kit) => finalStats(ruleset, kit, kit.modifiers);
const [recruit] = ruleset.units.all;

describe('the stat pipeline', () => {
  test('adds the flat bonuses first, then applies the sum of the percentages', () => {
    const modifiers = [
      { stat: 'health', percent: 30 },
      { stat: 'health', flat: 100 },
      { stat: 'health', percent: 20 },
    ];
    expect(statsOf(unit({ health: 100, modifiers })).health).toBe(300);
  });

  test('makes six bonuses of +100% ×7, not ×64', () => {
    const modifiers = Array.from({ length: 6 }, () => ({ stat: 'attack', percent: 100 }));
    expect(statsOf(unit({ weapon: { attack: 10 }, modifiers })).weapons[0].attack).toBe(70);
  });

  test('sums resistance up to 80', () => {
    expect(statsOf(unit({ resistance: 50, modifiers: [{ stat: 'resistance', flat: 20 }] })).resistance).toBe(
      70,
    );
    expect(statsOf(unit({ resistance: 50, modifiers: [{ stat: 'resistance', flat: 50 }] })).resistance).toBe(
      80,
    );
  });

  test('gives damage of one type only to weapons of that type', () => {
    const kit = unit({
      weapons: [{ type: 'kinetic' }, { type: 'energy' }],
      modifiers: [{ stat: 'energyAttack', flat: 5 }],
    });
    expect(statsOf(kit).weapons.map(({ attack }) => attack)).toEqual([10, 15]);
  });

  test('shows a number as the chain of sources that made it', () => {
    const scope = { source: { kind: 'item', id: 'scope' }, stat: 'interval', flat: 0, percent: -20 };
    const plate = { source: { kind: 'item', id: 'plate' }, stat: 'armour', flat: 5, percent: 0 };
    expect(chainOf(ruleset, 'interval', 1.5, [scope, plate], null)).toEqual({
      base: 1.5,
      value: 1.2,
      modifiers: [scope],
    });
  });
});

describe('kits', () => {
  test('two equal items on one unit both count, and weigh and cost nothing to run', () => {
    const plate = ruleset.items.all
      .map(({ id }) => ruleset.parts.get(id))
      .find((part) => part.kind === 'armour' && part.armour && part.weight);
    const item = { part: plate.id, level: 1 };
    const [bare, plated] = [
      recruitKit(ruleset, recruit.id, 1),
      recruitKit(ruleset, recruit.id, 1, [item, item]),
    ];
    expect(statsOf(plated).armour - statsOf(bare).armour).toBe(2 * atLevel(plate.armour, 1));
    expect([plated.weight, statsOf(plated).upkeep]).toEqual([bare.weight, statsOf(bare).upkeep]);
  });

  test("a rank is the level of the unit's parts", () => {
    const { health } = ruleset.parts.get(recruit.chassis);
    expect([1, 2, 3].map((rank) => recruitKit(ruleset, recruit.id, rank).base.health)).toEqual(health);
  });
});

describe('a blueprint cannot be built', () => {
  const sound = blueprintAt(recruit, 1);
  const faults = (parts) => faultsOf({ ...sound, parts }, ruleset.parts).map(({ fault }) => fault);
  const kindOf = ({ part }) => ruleset.parts.get(part).kind;

  test('with a part that does not exist', () => {
    expect(faults(sound.parts)).toEqual([]);
    expect(faults([...sound.parts, { part: 'no-such-part', level: 1 }])).toEqual(['unknownPart']);
  });

  test('without a battery', () => {
    expect(faults(sound.parts.filter((fitting) => kindOf(fitting) !== 'battery'))).toEqual(['missing']);
  });

  test('with more parts than slots, or more weight than the chassis bears', () => {
    const weapon = sound.parts.find((fitting) => kindOf(fitting) === 'weapon');
    expect(faults([...sound.parts, ...Array.from({ length: 15 }, () => weapon)])).toEqual([
      'noSlot',
      'overweight',
    ]);
  });
});
