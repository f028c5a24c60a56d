import { describe, expect, test } from 'vitest';
import { arena, foe, lost, statusesOf, unit } from './arena.ts';

const give = (status, seconds) => ({ act: 'status', status, seconds });
const onStart = (...actions) => [{ on: 'start', to: 'self', do: actions }];

/** An armed enemy that starts with some statuses, two seconds in. */
function afflicted(...actions) {
  const enemies = [foe({ effects: onStart(...actions), weapon: { shape: 'field', interval: 0.5 } })];
  const fight = arena(['B....G....', '.1........'], { machines: { 1: unit() }, enemies }).ticks(1);
  const [start, shots] = [fight.enemy().x, fight.events('shot').length];
  fight.seconds(2);
  return {
    fight,
    walked: Math.round(((start - fight.enemy().x) / 1024) * 10) / 10,
    shots: fight.events('shot').length - shots,
  };
}

describe('statuses', () => {
  test('with none, an enemy walks and fires', () => {
    expect(afflicted({ act: 'cleanse' })).toMatchObject({ walked: 2, shots: 4 });
  });

  test.each([
    ['stun', 0, 0, 'stunned'],
    ['freeze', 0, 0, 'frozen'],
    ['pinned', 0, 4, 'pinned'],
    ['slow', 1, 4, 'marching'],
    ['chill', 1.4, 3, 'marching'],
  ])('under %s it walks %d tiles and fires %d times', (status, walked, shots, activity) => {
    const result = afflicted(give(status, 9));
    expect(result).toMatchObject({ walked, shots });
    expect(result.fight.card(result.fight.enemy())).toMatchObject({
      activity,
      statuses: [{ status, seconds: 7 }],
    });
    expect(result.fight.frame().units[1].statuses).toEqual([status]);
  });

  test('a status runs out', () => {
    expect(afflicted(give('stun', 1)).walked).toBe(1);
  });

  test('a stunning weapon stuns', () => {
    const fight = arena(['B1.G'], {
      machines: { 1: unit({ weapon: { stun: 0.5 } }) },
      enemies: [foe()],
    }).ticks(1);
    expect(statusesOf(fight.enemy())).toEqual(['stun']);
  });

  test('chill twice is freeze', () => {
    const { fight } = afflicted(give('chill', 9), give('chill', 9));
    expect(fight.events('shot').at(1).tick).toBeGreaterThan(45);
    expect(statusesOf(fight.enemy())).toEqual([]);
  });

  /** The seconds, of the first 14, in which a gun with this stun and interval lets its target act. */
  function freeSeconds(stun, interval) {
    const weapon = { shape: 'field', attack: 1, stun, interval };
    const fight = arena(['B1.........G'], { machines: { 1: unit({ weapon }) }, enemies: [foe()] });
    const seconds = [];
    for (let second = 0; second < 14; second++) {
      if (statusesOf(fight.seconds(0.5).enemy()).length === 0) seconds.push(second);
      fight.seconds(0.5);
    }
    return seconds;
  }

  test('a chain of stuns ends after 10 s, and a new one begins a second later', () => {
    expect(freeSeconds(2, 0.2)).toEqual([10]);
  });

  test('a gap of under a second does not break the chain', () => {
    expect(freeSeconds(0.9, 1)).toEqual([10]);
  });

  test('stuns with a second between them all land whole', () => {
    expect(freeSeconds(2, 3)).toEqual([2, 5, 8, 11]);
  });

  test('an aura of chill never freezes', () => {
    const effects = [{ on: 'always', to: { who: 'foes' }, do: [give('chill')] }];
    const fight = arena(['B1.......G'], { machines: { 1: unit({ effects }) }, enemies: [foe()] }).seconds(3);
    expect(statusesOf(fight.enemy())).toEqual(['chill']);
  });

  test('fear turns an enemy back from its blocker, and it holds its fire', () => {
    const effects = [{ on: 'block', to: 'other', do: [give('fear', 4)] }];
    const fight = arena(['B.1...G'], {
      machines: { 1: unit({ block: 1, effects }) },
      enemies: [foe({ weapon: {} })],
    });
    const shots = fight.until(() => fight.enemy()?.blocker).events('shot').length;
    fight.seconds(3.5);
    expect(fight.enemy().tile.x).toBeGreaterThan(3);
    expect(fight.events('shot')).toHaveLength(shots);
  });

  test('a boss shrugs off most of a stun', () => {
    const effects = [{ on: 'hit', to: 'other', do: [give('stun', 4)], limit: 1 }];
    const fight = arena(['B1.G'], {
      machines: { 1: unit({ effects, weapon: {} }) },
      enemies: [foe({ kind: 'boss' })],
    });
    expect(fight.ticks(1).card(fight.enemy()).statuses).toEqual([{ status: 'stun', seconds: 1 }]);
  });

  test('cleanse ends harmful statuses only', () => {
    const effects = [
      ...onStart(give('slow', 9), give('camouflage', 9)),
      { on: 'every', seconds: 1, to: 'self', do: [{ act: 'cleanse' }] },
    ];
    expect(
      statusesOf(
        arena(['B1.G'], { machines: { 1: unit({ effects }) }, enemies: [foe()] })
          .seconds(1)
          .machine(1),
      ),
    ).toEqual(['camouflage']);
  });

  test('blight eats health, spreads from neighbour to neighbour, and ends with its first case', () => {
    const machines = { 1: unit({ effects: onStart(give('blight', 6)) }), 2: unit(), 3: unit(), 4: unit() };
    const fight = arena(['B123.4.G'], { machines, enemies: [foe({ speed: 0 })] });
    const carriers = () =>
      [1, 2, 3, 4].filter((number) => statusesOf(fight.machine(number)).includes('blight'));
    expect([
      fight.seconds(2) && carriers(),
      fight.seconds(2) && carriers(),
      fight.seconds(2) && carriers(),
    ]).toEqual([[1, 2], [1, 2, 3], []]);
    expect([1, 2, 3, 4].map((number) => lost(fight.machine(number)))).toEqual([100, 60, 20, 0]);
  });
});
