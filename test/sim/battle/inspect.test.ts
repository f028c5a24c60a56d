import { describe, expect, test } from 'vitest';
import { hashState } from '../../../sim/hash.ts';
import { arena, foe, unit } from './arena.ts';

const boost = (stat, change) => ({ act: 'modify', stat, ...change });

describe('the unit card', () => {
  test('shows in prep what the unit will have at battle start, with each source, and then turns live', () => {
    const commander = [
      {
        on: 'start',
        to: { who: 'friends' },
        do: [boost('attack', { percent: 50 }), boost('health', { flat: 200 })],
      },
    ];
    const fight = arena(['B1.G'], { commander, machines: { 1: unit({ weapon: {} }) }, enemies: [foe()] });
    expect(fight.card(fight.machine(1))).toMatchObject({
      live: false,
      health: 1200,
      activity: 'waiting',
      weapons: [{ attack: { base: 10, value: 15, modifiers: [{ source: { id: 'test' }, percent: 50 }] } }],
    });
    expect(fight.ticks(1).card(fight.machine(1))).toMatchObject({ live: true, activity: 'attacking' });
  });

  test("includes a running skill's range, for as long as it runs", () => {
    const skill = { steps: [{ to: 'self', do: [boost('range', { flat: 2, seconds: 1 })] }] };
    const fight = arena(['B1.G'], {
      machines: { 1: unit({ weapon: {}, skill }) },
      enemies: [foe({ speed: 0 })],
    });
    const rangeAfter = (seconds) => fight.seconds(seconds).card(fight.machine(1)).weapons[0].cover.max;
    expect([rangeAfter(0.5), rangeAfter(1)]).toEqual([5, 3]);
  });

  test('looking changes nothing, not even for a skill that picks at random', () => {
    const skill = {
      cost: 30,
      steps: [
        { to: { who: 'foes', pick: 'random', count: 1 }, do: [{ act: 'damage', amount: 1, type: 'true' }] },
      ],
    };
    const fight = arena(['B1.G'], { machines: { 1: unit({ skill }) }, enemies: [foe(), foe()] }).ticks(2);
    const before = hashState(fight.battle);
    expect(fight.card(fight.machine(1)).skill.state).toBe('ready');
    fight.frame();
    expect(hashState(fight.battle)).toBe(before);
  });
});
