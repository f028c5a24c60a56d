import { describe, expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { ruleset } from '../../support/ruleset.ts';
import { arena, fieldSpec, foe, lost, rules, unit, watch } from './arena.ts';

const boss = (traits) => foe({ kind: 'boss', ...traits });
const assault = { bossHealth: 1000, life: 50 };

describe('a boss battle', () => {
  test('two fields wear down one bar to exactly 0, and the fight ends on both', () => {
    const field = (attack) =>
      fieldSpec(['B1.G'], { machines: { 1: unit({ weapon: { attack } }) }, enemies: [boss({ speed: 0 })] });
    const fight = watch(
      createBattle(ruleset, { seed: 'bar', limit: 9000, assault, fields: [field(170), field(230)] }),
    ).ticks(1);
    expect(fight.battle.fields.map(({ teams }) => teams[1].units[0].health)).toEqual([600, 600]);
    expect(fight.finish().outcome()).toMatchObject({
      ticks: 61,
      assault: { won: true, bossHealth: 0, life: 50 },
    });
    expect(fight.battle.fields.map(({ teams }) => teams[1].units[0].state)).toEqual(['gone', 'gone']);
  });

  test('leaks come out of the pool, which drains by 2% of its size each second after 120 s', () => {
    const fight = arena(['B.....G'], { assault, enemies: [boss(), foe({ kind: 'elite' })] }).seconds(120);
    expect(fight.frame().assault).toMatchObject({ life: 47, draining: true });
    expect(fight.seconds(10).frame().assault.life).toBe(37);
    expect(fight.finish().outcome()).toMatchObject({ ticks: 167 * 30, assault: { won: false, life: 0 } });
  });

  test.each([1, 3])('a boss of size %d strides over holes and obstacles to within reach of melee', (size) => {
    const machines = { 1: { kit: unit({ weapon: { shape: 'line', max: 1 } }), facing: 'west' } };
    const rows = ['.1..#o....', '....#o....', 'B...#o...G', '....#o....', '..........'];
    expect(
      lost(
        arena(rows, { assault, machines, enemies: [boss({ size })] })
          .seconds(15)
          .enemy(),
      ),
    ).toBeGreaterThan(0);
  });

  test.each([1, 3])('a boss of size %d goes round a machine that stands between it and melee', (size) => {
    const machines = { 1: unit({ weapon: { shape: 'ring', max: 1 } }), 2: unit() };
    const rows = ['..........', '..........', '..........', 'B1...2...G', '..........'];
    const fight = arena(rows, { assault, machines, enemies: [boss({ size })] });
    expect(lost(fight.seconds(20).enemy())).toBeGreaterThan(0);
  });

  test('with no melee to close on, a boss stops inside the board and never leaks', () => {
    const fight = arena(['B.........G'], { assault, enemies: [boss({ standoff: 6 })] }).seconds(30);
    expect([fight.enemy().tile.x, fight.field.leaks]).toEqual([6, []]);
  });

  test("a phase's effects sleep until the bar falls to its threshold", () => {
    const phase = rules([
      { on: 'start', to: 'self', do: [{ act: 'modify', stat: 'resistance', flat: 30 }] },
      { on: 'every', seconds: 1, to: { who: 'foes' }, do: [{ act: 'damage', amount: 1, type: 'true' }] },
    ]).map((rule) => ({ ...rule, phaseBelow: 50 }));
    const machines = { 1: unit({ weapon: { attack: 100 } }) };
    const fight = arena(['B1.G'], {
      assault,
      machines,
      enemies: [{ ...boss({ speed: 0 }), rules: phase }],
    }).seconds(4);
    expect([fight.enemy().stats.resistance, lost(fight.machine(1))]).toEqual([0, 0]);
    fight.seconds(2.5);
    expect([fight.enemy().stats.resistance, lost(fight.machine(1)), fight.events('phase').length]).toEqual([
      30, 2, 1,
    ]);
  });
});
