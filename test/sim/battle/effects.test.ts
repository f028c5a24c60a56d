import { describe, expect, test } from 'vitest';
import { ruleset } from '../../support/ruleset.ts';
import { arena, foe, lost, unit } from './arena.ts';

const hurt = (amount) => ({ act: 'damage', amount, type: 'true' });
const idler = foe({ speed: 0 });
const inRow = (count, kit = idler) => Array.from({ length: count }, (_, gate) => ({ kit, gate }));
const withEffects = (effects, traits, field) =>
  arena(['B1.GGGG'], { machines: { 1: unit({ effects, ...traits }) }, enemies: inRow(4), ...field });
const wounds = (fight) => fight.field.teams[1].units.map(lost);
const armour = (change) => ({ act: 'modify', stat: 'armour', ...change });

describe('triggers', () => {
  const fired = (gate) =>
    withEffects([{ on: 'attack', to: 'other', do: [hurt(1)], ...gate }], {
      weapon: { attack: 0, interval: 0.2 },
    })
      .seconds(20)
      .events('hit').length;

  test('`nth`, `limit`, `cooldown` and `chance` thin out the occasions', () => {
    expect([fired({}), fired({ nth: 4 }), fired({ limit: 3 }), fired({ cooldown: 2 })]).toEqual([
      100, 25, 3, 10,
    ]);
    expect(fired({ chance: 50 })).toBeGreaterThan(35);
    expect(fired({ chance: 50 })).toBeLessThan(65);
  });

  test('conditions are asked of the holder and of the other unit', () => {
    expect([fired({ if: [{ is: 'blocking' }] }), fired({ if: [{ is: 'blocking', not: true }] })]).toEqual([
      0, 100,
    ]);
    expect([fired({ ifOther: [{ is: 'flying' }] }), fired({ within: 1 }), fired({ within: 2 })]).toEqual([
      0, 0, 100,
    ]);
  });

  test('an aura lasts while it selects a unit, and no longer', () => {
    const effects = [{ on: 'always', to: { who: 'foes', radius: 1.5 }, do: [armour({ flat: 9 })] }];
    const fight = arena(['B.......G', '....1....'], { machines: { 1: unit({ effects }) }, enemies: [foe()] });
    expect([2, 2, 3].map((seconds) => fight.seconds(seconds).enemy().stats.armour)).toEqual([0, 9, 0]);
  });

  test('an effect that sets off another stops at a fixed depth', () => {
    const effects = [{ on: 'death', to: { who: 'allies', radius: 1 }, do: [hurt(5000)] }];
    const machines = { 1: unit({ weapon: { attack: 5000 } }) };
    const fight = arena(['B1GGGGGGGGG'], { machines, enemies: inRow(9, foe({ speed: 0, effects })) }).ticks(
      1,
    );
    expect(fight.events('death')).toHaveLength(1 + ruleset.battle.effectDepth);
  });

  test('within a tick a shield lands before the damage, whoever acts first', () => {
    const shield = [{ on: 'attack', to: 'self', do: [{ act: 'shield', amount: 10, seconds: 1 }] }];
    const fight = arena(['1..a'], {
      machines: { 1: unit({ weapon: {} }), a: unit({ weapon: {}, effects: shield }) },
    }).ticks(1);
    expect([lost(fight.machine(1)), lost(fight.machine('a'))]).toEqual([10, 0]);
  });
});

describe('selectors', () => {
  const hitting = (to) =>
    wounds(withEffects([{ on: 'hit', to, do: [hurt(1)] }], { weapon: { attack: 1, max: 3 } }).ticks(1));

  test('gather by radius, by range, round another unit, and by pick', () => {
    expect(hitting({ who: 'foes', radius: 4 })).toEqual([2, 1, 1, 0]);
    expect(hitting({ who: 'foes', inRange: true })).toEqual([2, 1, 0, 0]);
    expect(hitting({ who: 'foes', around: 'other', skipCentre: true, radius: 2 })).toEqual([1, 1, 1, 0]);
    expect(hitting({ who: 'foes', pick: 'farthest', count: 2 })).toEqual([1, 0, 1, 1]);
  });

  test('no friendly effect reaches a unit that is apart', () => {
    const commander = [{ on: 'start', to: { who: 'friends' }, do: [armour({ flat: 9 })] }];
    const fight = arena(['B12G'], {
      commander,
      machines: { 1: unit(), 2: unit({ apart: true }) },
      enemies: [idler],
    });
    expect([1, 2].map((number) => fight.machine(number).stats.armour)).toEqual([9, 0]);
  });
});

describe('actions', () => {
  test('an amount scales with the holder, the event or the layers of a bond', () => {
    const dealt = (amount) =>
      withEffects(
        [{ on: 'hit', to: 'other', do: [hurt(amount)] }],
        { weapon: { attack: 40 } },
        { layers: { forge: 30 } },
      )
        .ticks(1)
        .events('hit')[1].amount;
    expect(dealt({ percent: 150, of: 'attack' })).toBe(60);
    expect(dealt({ percent: 10, of: 'event', plus: 1 })).toBe(5);
    expect(dealt({ percent: 50, of: 'layers', bond: 'forge', plus: 10 })).toBe(25);
  });

  test('a modifier that fires again is renewed, unless it stacks', () => {
    const after = (change) =>
      withEffects([{ on: 'every', seconds: 1, to: 'self', do: [armour({ flat: 5, ...change })] }])
        .seconds(6)
        .machine(1).stats.armour;
    expect([after({ seconds: 3 }), after({ stacks: 4 })]).toEqual([5, 20]);
  });

  test('the same effect from two equal items counts twice', () => {
    const effect = { on: 'start', to: 'self', do: [armour({ flat: 5 })] };
    expect(withEffects([effect, effect]).machine(1).stats.armour).toBe(10);
  });

  test('credits and layers go to the seat once, however many units are selected', () => {
    const effects = [
      {
        on: 'every',
        seconds: 1,
        to: { who: 'foes' },
        do: [
          { act: 'credits', amount: 1 },
          { act: 'layers', bond: 'forge', amount: 2 },
        ],
      },
    ];
    expect(withEffects(effects).seconds(3).outcome().fields[0].forces[0]).toMatchObject({
      credits: 3,
      layers: { forge: 6 },
    });
  });

  test('a wreck can be brought back at once, for no supply', () => {
    const machines = {
      1: unit({ effects: [{ on: 'every', seconds: 1, to: { who: 'fallen' }, do: [{ act: 'redeploy' }] }] }),
      2: { kit: unit(), condition: { health: 0, charge: 0 } },
    };
    const fight = arena(['B12G'], { machines, enemies: [idler] }).seconds(1);
    expect([fight.machine(2).state, fight.field.forces[0].supply]).toEqual(['standing', 11]);
  });
});
