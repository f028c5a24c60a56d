import { describe, expect, test } from 'vitest';
import { arena, foe, lost, statusesOf, unit } from './arena.ts';

/** One shot at an enemy that stands still. */
function shot(weapon, defence = {}, attacker = {}) {
  const machines = { 1: unit({ weapon: { attack: 100, ...weapon }, ...attacker }) };
  return arena(['B1.G'], { machines, enemies: [foe({ speed: 0, ...defence })] }).ticks(1);
}

describe('damage', () => {
  test('kinetic is the attack less the armour', () => {
    expect(lost(shot({ type: 'kinetic' }, { armour: 30, resistance: 50 }).enemy())).toBe(70);
  });

  test('energy is the attack less the resistance, in percent', () => {
    expect(lost(shot({ type: 'energy' }, { armour: 30, resistance: 40 }).enemy())).toBe(60);
  });

  test('is at least 5% of the attack', () => {
    expect(lost(shot({ type: 'kinetic' }, { armour: 500 }).enemy())).toBe(5);
  });

  test('true damage is neither reduced nor raised', () => {
    expect(lost(shot({ type: 'true' }, { armour: 30, resistance: 40, vulnerability: 50 }).enemy())).toBe(100);
    expect(lost(shot({ type: 'kinetic' }, { vulnerability: 50 }).enemy())).toBe(150);
  });

  test('pierce ignores a share of the defence', () => {
    expect(lost(shot({}, { armour: 40 }, { pierce: 75 }).enemy())).toBe(90);
  });

  test('shred halves armour for the shots that follow, until it runs out', () => {
    const fight = shot({ shred: 1.5, ammunition: 2 }, { armour: 40 }).seconds(1);
    expect(fight.events('hit').map(({ amount }) => amount)).toEqual([60, 80]);
    expect(fight.seconds(2).enemy().stats.armour).toBe(40);
  });

  test('a shield takes damage first, and goes when it is spent', () => {
    const effects = [{ on: 'start', to: 'self', do: [{ act: 'shield', amount: 150, seconds: 9 }] }];
    const fight = shot({}, { effects });
    expect([fight.enemy().shield, lost(fight.enemy())]).toEqual([50, 0]);
    fight.seconds(1);
    expect([statusesOf(fight.enemy()), lost(fight.enemy())]).toEqual([[], 50]);
  });

  test('a weapon fires once an interval', () => {
    expect(
      shot({ interval: 0.5 })
        .seconds(2)
        .events('shot')
        .map(({ tick }) => tick),
    ).toEqual([1, 16, 31, 46, 61]);
  });
});

describe('splash', () => {
  const rows = ['B1.G', '...G', '....', '...G'];
  const enemies = [0, 1, 2].map((gate) => ({ kit: foe({ speed: 0 }), gate }));
  const wounds = (kit) =>
    arena(rows, { machines: { 1: kit }, enemies })
      .ticks(1)
      .field.teams[1].units.map(lost);

  test('hits every foe within its radius of the target', () => {
    expect(wounds(unit({ weapon: { splash: 1 } }))).toEqual([10, 10, 0]);
  });

  test('an augment gives it to a weapon that has none', () => {
    expect(wounds(unit({ weapon: {} }))).toEqual([10, 0, 0]);
    expect(wounds(unit({ weapon: {}, modifiers: [{ stat: 'splash', flat: 1 }] }))).toEqual([10, 10, 0]);
  });
});

describe('shared damage', () => {
  const gunner = foe({ speed: 0, weapon: { attack: 100, max: 1, shape: 'field', ammunition: 1 } });

  test('two units that each pass damage on take it once between them', () => {
    const machines = { 1: unit({ share: 40 }), 2: unit({ share: 40 }) };
    const fight = arena(['B12.G'], { machines, enemies: [gunner] }).seconds(1);
    expect([lost(fight.machine(1)), lost(fight.machine(2))]).toEqual([40, 60]);
  });

  test('two units that each answer a blow with one answer it once', () => {
    const effects = [{ on: 'hurt', to: 'other', do: [{ act: 'damage', amount: 7, type: 'true' }] }];
    const fight = shot({}, { effects }, { effects });
    expect([lost(fight.machine(1)), lost(fight.enemy())]).toEqual([7, 100]);
  });
});

describe('death', () => {
  test('two hits in one tick make one death, one bounty and one set of on-death effects', () => {
    const gun = unit({ weapon: { attack: 500 } });
    const effects = [{ on: 'death', to: { who: 'foes' }, do: [{ act: 'damage', amount: 50, type: 'true' }] }];
    const enemies = [{ kit: foe({ health: 100, effects }), bounty: 2 }];
    const fight = arena(['B12G'], { machines: { 1: gun, 2: gun }, enemies }).ticks(1);
    expect(fight.events('shot')).toHaveLength(2);
    expect(fight.events('death')).toHaveLength(1);
    expect(fight.outcome().fields[0].forces[0].bounties).toEqual([{ seat: 0, credits: 2 }]);
    expect(lost(fight.machine(1))).toBe(50);
  });

  test('two units that shoot each other dead in one tick both die', () => {
    const duellist = unit({ health: 10, weapon: {} });
    expect(
      arena(['1..a'], { machines: { 1: duellist, a: duellist } })
        .ticks(1)
        .events('death'),
    ).toHaveLength(2);
  });

  test("the tallies equal the events' sums, without overkill", () => {
    const fight = shot({ attack: 300 }).finish();
    const [machine] = fight.outcome().fields[0].forces[0].machines;
    expect(fight.events('hit').map(({ amount }) => amount)).toEqual([300, 300, 300, 100]);
    expect(machine).toMatchObject({ dealt: 1000, kills: 1 });
  });
});

describe('beams', () => {
  const idler = foe({ speed: 0 });
  const worn = (health, charge) => ({ kit: unit(), condition: { health, charge } });

  test('a repair beam mends the most wounded friend, and never past full', () => {
    const machines = {
      1: unit({ weapon: { type: 'repair', attack: 300 } }),
      2: worn(900, 500),
      3: worn(500, 500),
    };
    const fight = arena(['B123.G'], { machines, enemies: [idler] }).seconds(6);
    const [second, third] = [fight.machine(2).id, fight.machine(3).id];
    expect(fight.events('repair').map(({ to, amount }) => [to, amount])).toEqual([
      [third, 300],
      [third, 200],
      [second, 100],
    ]);
    expect(fight.card(fight.machine(1)).activity).toBe('nobodyToMend');
  });

  test('a recharge beam fills the emptiest battery', () => {
    const machines = {
      1: unit({ weapon: { type: 'recharge', attack: 15 } }),
      2: worn(1000, 800),
      3: worn(1000, 200),
    };
    const fight = arena(['B123.G'], { machines, enemies: [idler] }).ticks(1);
    expect([fight.machine(2).charge, fight.machine(3).charge]).toEqual([80, 35]);
  });
});
