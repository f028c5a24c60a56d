import { describe, expect, test } from 'vitest';
import { arena, foe, lost, unit } from './arena.ts';

const idler = foe({ speed: 0 });
const post = unit({ locomotion: 'fixed' });
const line = { shape: 'line', max: 2 };

describe('in an Expedition', () => {
  test('a brain that holds keeps its tile and its facing, and its card says that nothing is in range', () => {
    const fight = arena(['B.1.', '..G.'], {
      machines: { 1: unit({ weapon: line }) },
      enemies: [idler],
    }).seconds(3);
    expect(fight.machine(1)).toMatchObject({ tile: { x: 2, z: 0 }, facing: 'east' });
    expect([lost(fight.enemy()), fight.card(fight.machine(1)).activity]).toEqual([0, 'nothingInRange']);
  });

  test('a brain that moves turns to its target', () => {
    const machines = { 1: unit({ movement: 'guard', weapon: line }) };
    const fight = arena(['B.1.', '..G.'], { machines, enemies: [idler] }).ticks(1);
    expect([fight.machine(1).facing, lost(fight.enemy())]).toEqual(['south', 10]);
  });

  test('a guard steps out to a foe that it can reach, and goes back to its post', () => {
    const machines = { 1: unit({ movement: 'guard', weapon: { ...line, attack: 1000 } }) };
    const fight = arena(['B1...G'], { machines, enemies: [idler, { kit: idler, second: 60 }] });
    expect(fight.until(() => fight.events('death').length > 0).machine(1).tile.x).toBe(3);
    expect(fight.seconds(4).machine(1).tile.x).toBe(1);
  });

  test('a guard stays put for a foe beyond its move points; one that advances goes as far as it may, and says why it stops', () => {
    const after = (movement) =>
      arena(['B1.......G'], { machines: { 1: unit({ movement, weapon: line }) }, enemies: [idler] }).seconds(
        6,
      );
    expect(after('guard').machine(1).tile.x).toBe(1);
    const fight = after('advance');
    expect([fight.machine(1).tile.x, fight.card(fight.machine(1)).activity]).toEqual([3, 'unreachable']);
  });

  test('a fixed machine and a perched one never move', () => {
    const machines = {
      1: unit({ movement: 'advance', locomotion: 'fixed', weapon: line }),
      2: { kit: unit({ movement: 'advance', weapon: line }), tile: { x: 1, z: 1 } },
    };
    const fight = arena(['B1...G', '.^....'], { machines, enemies: [idler] }).seconds(4);
    expect([fight.machine(1).tile.x, fight.machine(2).tile.x]).toEqual([1, 1]);
  });
});

describe('in a Skirmish', () => {
  test('a brain that advances crosses the field, round what is in the way', () => {
    const machines = { 1: unit({ movement: 'advance', weapon: { max: 1 } }), a: post };
    const fight = arena(['1..o#..a', '........'], { machines }).seconds(9.9);
    expect(lost(fight.machine('a'))).toBeGreaterThan(0);
  });

  test('a kiter backs off between shots, and so outlasts the same gun standing still', () => {
    const brawler = unit({ movement: 'advance', weapon: { max: 1, attack: 50 } });
    const woundsOf = (movement) => {
      const machines = { 1: unit({ movement, speed: 3, weapon: { max: 4 } }), a: brawler };
      return lost(arena(['..........1..a'], { machines }).seconds(8).machine(1));
    };
    expect(woundsOf('kite')).toBe(0);
    expect(woundsOf('hold')).toBeGreaterThan(200);
  });

  test('one that holds waits 5 s for a target, and then goes to find one', () => {
    const fight = arena(['1.......a'], { machines: { 1: unit({ weapon: line }), a: post } });
    expect([5, 9].map((seconds) => fight.seconds(seconds).machine(1).tile.x)).toEqual([0, 6]);
  });

  test('an escort keeps beside its ward', () => {
    const machines = {
      1: unit({ movement: 'escort', weapon: { type: 'repair' } }),
      2: unit({ movement: 'advance', weapon: { max: 1 } }),
      a: post,
    };
    const fight = arena(['1.2......a'], { machines }).seconds(9);
    expect([fight.machine(1).tile.x, fight.machine(2).tile.x]).toEqual([7, 8]);
  });

  test('when foes claim one tile in the same tick neither gets it, and both plan again', () => {
    const brawler = (health) => unit({ health, movement: 'advance', weapon: { max: 1 } });
    const fight = arena(['1.a'], { machines: { 1: brawler(1000), a: brawler(1003) } }).ticks(5);
    expect([fight.machine(1).tile.x, fight.machine('a').tile.x]).toEqual([0, 2]);
    expect(fight.seconds(5).events('hit').length).toBeGreaterThan(0);
  });

  test('the dead stay dead, and the battle ends when a side is gone', () => {
    const fight = arena(['1..a'], {
      machines: { 1: unit({ weapon: { attack: 1000 } }), a: post },
    }).finish();
    expect([fight.machine('a').state, fight.field.ending, fight.battle.tick]).toEqual(['gone', 'cleared', 1]);
  });

  test('it ends after 10 s in which nothing moved or fired, with the time for which each side held the centre', () => {
    const fight = arena(['..1..a'], { machines: { 1: post, a: post } }).finish();
    expect(fight.outcome()).toMatchObject({
      ticks: 300,
      fields: [{ ending: 'standstill', centreTicks: [300, 0] }],
    });
  });
});
