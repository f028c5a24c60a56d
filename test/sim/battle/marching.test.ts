import { describe, expect, test } from 'vitest';
import { arena, foe, lost, unit } from './arena.ts';

const many = (count, kit) => Array.from({ length: count }, () => kit);

function tilesWalked(fight) {
  const tiles = new Set();
  while (!fight.battle.over) tiles.add(Object.values(fight.ticks(1).enemy().tile).join(','));
  return [...tiles];
}

describe('the Rust', () => {
  const rows = ['B.oG', '....'];

  test('follows the flow field round holes, at its speed, and leaks at the beacon', () => {
    const fight = arena(rows, { enemies: [foe({ speed: 2 })] });
    expect(tilesWalked(fight)).toEqual(['3,0', '3,1', '2,1', '1,1', '0,1', '0,0']);
    expect(fight.field.leaks).toMatchObject([{ how: 'beacon', life: 1, health: 1000 }]);
    expect(fight.battle.tick).toBeCloseTo(75, -1);
  });

  test('flies straight over everything', () => {
    const fight = arena(['B1#G', '....'], {
      machines: { 1: unit({ block: 3 }) },
      enemies: [foe({ locomotion: 'flyer' })],
    });
    expect(tilesWalked(fight)).toEqual(['3,0', '2,0', '1,0', '0,0']);
  });

  test('does not go round a machine', () => {
    const fight = arena(['B.1.G', '.....'], {
      machines: { 1: unit({ block: 1 }) },
      enemies: [foe()],
    }).seconds(10);
    expect([fight.enemy().tile, fight.card(fight.enemy()).activity]).toEqual([{ x: 3, z: 0 }, 'blocked']);
  });

  test('shoots on the move if it has range, and otherwise only what blocks it', () => {
    const passing = (weapon) =>
      arena(['B...G', '..1..'], { machines: { 1: unit() }, enemies: [foe({ weapon })] }).finish();
    const [ranged, melee] = [passing({ max: 2 }), passing({ max: 1 })];
    expect(lost(ranged.machine(1))).toBeGreaterThan(0);
    expect(lost(melee.machine(1))).toBe(0);
    expect(ranged.battle.tick).toBe(melee.battle.tick);
  });

  test('passes a gap one tile wide, forty at a time', () => {
    const fight = arena(['B.#.G', '.....', '..#..'], { enemies: many(40, foe()) }).finish();
    expect([fight.field.leaks.length, fight.field.ending]).toEqual([40, 'cleared']);
  });

  test('leaks at the limit if it is stuck or has yet to come; an elite costs 3', () => {
    const enemies = [
      { kit: foe({ speed: 0 }), health: 400 },
      { kit: foe({ kind: 'elite' }), second: 9 },
    ];
    const fight = arena(rows, { enemies, limit: 5 }).finish();
    expect(fight.battle.tick).toBe(150);
    expect(fight.field.leaks).toMatchObject([
      { how: 'time', life: 1, health: 400 },
      { how: 'time', life: 3 },
    ]);
  });

  test('keeps the battle going until the last of it has spawned and died', () => {
    const enemies = [foe({ health: 1 }), { kit: foe({ health: 1 }), second: 3 }];
    const fight = arena(['B1.G'], { machines: { 1: unit({ weapon: {} }) }, enemies }).seconds(2.9);
    expect([fight.events('death').length, fight.battle.over]).toEqual([1, false]);
    expect(fight.seconds(0.5).battle.over).toBe(true);
  });
});

describe('blocking', () => {
  const rows = ['B.1.G'];

  test('a machine stops as many as its block value, and the rest walk past', () => {
    const fight = arena(rows, { machines: { 1: unit({ block: 2 }) }, enemies: many(5, foe()) }).seconds(10);
    expect([fight.machine(1).blocking, fight.field.leaks.length]).toEqual([2, 3]);
  });

  test('a machine can always hit what it blocks, even with its back to it', () => {
    const machines = {
      1: { kit: unit({ block: 1, weapon: { shape: 'line', min: 2, max: 2 } }), facing: 'north' },
    };
    expect(
      lost(
        arena(rows, { machines, enemies: [foe()] })
          .seconds(3)
          .enemy(),
      ),
    ).toBeGreaterThan(0);
  });

  test('an enemy walks on when its blocker falls', () => {
    const enemies = [foe({ weapon: { max: 1, attack: 500 } })];
    const fight = arena(rows, { machines: { 1: unit({ block: 1 }) }, enemies }).finish();
    expect([fight.machine(1).state, fight.field.leaks[0].how]).toEqual(['wreck', 'beacon']);
  });

  test('a flying machine blocks nothing', () => {
    const fight = arena(rows, {
      machines: { 1: unit({ block: 2, locomotion: 'flyer' }) },
      enemies: [foe()],
    }).seconds(10);
    expect(fight.field.leaks).toHaveLength(1);
  });
});
