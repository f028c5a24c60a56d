import { describe, expect, test } from 'vitest';
import { step } from '../../../sim/battle/step.ts';
import { arena, foe, statusesOf, unit } from './arena.ts';

const idler = foe({ speed: 0 });
const leavingAt = (seconds, traits) =>
  unit({ effects: [{ on: 'every', seconds, limit: 1, to: 'self', do: [{ act: 'exit' }] }], ...traits });
const ringOf = (fight, number) => fight.frame().units.find(({ piece }) => piece === number).wreck;

describe('a fallen machine', () => {
  test('stays as a wreck that can be inspected, and is back after 15 s at full health for 10 + 2 × tier supply', () => {
    const enemies = [foe({ speed: 0, weapon: { attack: 5000, stun: 60, ammunition: 1 } })];
    const fight = arena(['B1.G'], { machines: { 1: unit({ tier: 3 }) }, enemies })
      .ticks(1)
      .seconds(6);
    expect(ringOf(fight, 1)).toEqual({ waiting: 'timer', seconds: 9, percent: 40 });
    expect(fight.card(fight.machine(1))).toMatchObject({ activity: 'wrecked', health: 0 });
    fight.seconds(9);
    expect(fight.machine(1)).toMatchObject({
      state: 'standing',
      health: 1000,
      charge: 50,
      tile: { x: 1, z: 0 },
    });
    expect([fight.field.forces[0].supply, statusesOf(fight.machine(1))]).toEqual([10 + 15 - 16, []]);
  });

  test('leaves a wreck too when it goes by its own effect, and keeps its tile', () => {
    const fight = arena(['B12.G'], { machines: { 1: leavingAt(1), 2: unit() }, enemies: [idler] }).seconds(2);
    expect(fight.machine(1).state).toBe('wreck');
    expect(fight.order({ type: 'orderMove', unit: fight.machine(2).id, to: { x: 1, z: 0 } })).toEqual({
      code: 'occupied',
    });
  });

  test('waits for supply behind the longest fallen, even if it is cheaper', () => {
    const machines = {
      1: leavingAt(3, { tier: 1 }),
      2: leavingAt(2, { tier: 6 }),
      3: leavingAt(1, { tier: 6 }),
    };
    const fight = arena(['B123G'], { machines, enemies: [idler] }).seconds(30);
    expect([1, 2].map((number) => ringOf(fight, number))).toEqual(
      [1, 2].map(() => ({ waiting: 'supply', seconds: 0, percent: 100 })),
    );
    expect(
      fight
        .seconds(20)
        .events('deploy')
        .slice(1)
        .map(({ unit: id }) => id),
    ).toEqual([3, 2, 1].map((number) => fight.machine(number).id));
  });

  test('waits for its tile should anything stand on it', () => {
    const fight = arena(['B12G'], { machines: { 1: leavingAt(1), 2: unit() }, enemies: [idler] }).seconds(
      15.9,
    );
    fight.field.holders[1] = fight.machine(2).id;
    // Past the builder, whose invariants would rightly refuse this field.
    for (let tick = 0; tick < 30; tick++) step(fight.battle);
    expect(ringOf(fight, 1).waiting).toBe('tile');
  });

  test('keeps its lasting bonuses, and runs its deploy effects again but not its start effects', () => {
    const bonus = (on, stat) => ({ on, to: 'self', do: [{ act: 'modify', stat, flat: 5, stacks: 9 }] });
    const effects = [
      bonus('start', 'armour'),
      bonus('deploy', 'resistance'),
      { on: 'every', seconds: 1, limit: 1, to: 'self', do: [{ act: 'exit' }] },
    ];
    const fight = arena(['B1G'], { machines: { 1: unit({ effects }) }, enemies: [idler] }).seconds(17);
    expect(fight.machine(1).stats).toMatchObject({ armour: 5, resistance: 10 });
  });

  test('starts down, or wounded, if that is how it ended its last battle', () => {
    const machines = {
      1: { kit: unit(), condition: { health: 0, charge: 0 } },
      2: { kit: unit(), condition: { health: 300, charge: 900 } },
    };
    const fight = arena(['B12G'], { machines, enemies: [idler] });
    expect([fight.machine(1).state, fight.machine(2).health, fight.machine(2).charge]).toEqual([
      'wreck',
      300,
      90,
    ]);
  });
});

describe('summons', () => {
  const summons = {
    imp: unit({ id: 'imp', kind: 'summon', health: 10 }),
    spawn: foe({ id: 'spawn', health: 100 }),
  };
  const calling = (action, on = { on: 'start' }) => [
    { ...on, to: 'self', do: [{ act: 'summon', unit: 'imp', ...action }] },
  ];

  test('appear on the nearest legal tiles, among holes, perches and wrecks', () => {
    const machines = {
      1: unit({ effects: calling({ count: 2 }, { on: 'every', seconds: 1, limit: 1 }) }),
      2: leavingAt(0.5),
    };
    const fight = arena(['.o...', 'B12.G', '.^...'], { machines, enemies: [idler], summons }).seconds(1);
    expect(fight.named('imp').map(({ tile }) => tile)).toEqual([
      { x: 3, z: 1 },
      { x: 2, z: 0 },
    ]);
  });

  test('leave no wreck, whether they run out or are destroyed', () => {
    const fight = arena(['B1..G'], {
      machines: { 1: unit({ effects: calling({ seconds: 2 }) }) },
      enemies: [idler],
      summons,
    }).seconds(2);
    expect([fight.named('imp')[0].state, fight.frame().units.length]).toEqual(['gone', 2]);
  });

  test('are capped by `most`', () => {
    const machines = { 1: unit({ effects: calling({ count: 2, most: 3 }, { on: 'every', seconds: 1 }) }) };
    expect(
      arena(['B1......G'], { machines, enemies: [idler], summons })
        .seconds(5)
        .named('imp'),
    ).toHaveLength(3);
  });

  test('one that the player placed deploys at the start, and again when its owner casts', () => {
    const owner = unit({
      recharge: 10,
      skill: { cost: 70, steps: [{ to: 'self', do: [{ act: 'shield', amount: 1, seconds: 1 }] }] },
    });
    const enemies = [foe({ speed: 0, weapon: { max: 2, ammunition: 1 } })];
    const fight = arena(['B1..2G'], {
      machines: { 1: owner, 2: { kit: summons.imp, summoner: 1 } },
      enemies,
    });
    expect([fight.machine(2).state, fight.seconds(2).machine(2).state]).toEqual(['standing', 'gone']);
    expect(fight.seconds(1.5).machine(2)).toMatchObject({ state: 'standing', health: 10, tile: { x: 4 } });
  });

  test("an enemy's offspring inherit its growth and march on, and carry no bounty", () => {
    const effects = [{ on: 'death', to: 'self', do: [{ act: 'summon', unit: 'spawn', count: 2 }] }];
    const modifiers = [{ source: { kind: 'round', id: '5' }, stat: 'health', flat: 0, percent: 100 }];
    const enemies = [{ kit: foe({ health: 1, effects }), bounty: 3, modifiers }];
    const fight = arena(['B1.G'], {
      machines: { 1: unit({ weapon: { ammunition: 1 } }) },
      enemies,
      summons,
    }).finish();
    expect(fight.named('spawn').map(({ stats }) => stats.health)).toEqual([200, 200]);
    expect(fight.field.leaks.map(({ bounty }) => bounty)).toEqual([0, 0]);
  });
});
