import { describe, expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { fieldSpec, foe, lost, statusesOf, unit, watch } from './arena.ts';

/** Two pictures of one row: who stands where, and the ground under them. */
function onGround([pieces, ground], field) {
  const spec = fieldSpec([pieces], field);
  spec.layout.plateau = createPlateau('arena', [ground]);
  const fight = watch(createBattle(ruleset, { seed: 'terrain', limit: toTicks(60), fields: [spec] }));
  // The Rust's first unit is the commander that holds the terrain's effects.
  return Object.assign(fight, { enemy: () => fight.named('enemy')[0] });
}

const MACHINE_ON = (symbol) => ['B.1..G...', `..${symbol}......`];
const ENEMY_ON = (symbol) => ['B.1..G...', `.....${symbol}...`];

/** The machine and the enemy, three tiles apart. `subject` stands on the terrain, and `other` on plain ground. */
const SIDES = [
  {
    who: 'a machine',
    duel: (symbol, subject = {}, other = {}) => {
      const fight = onGround(MACHINE_ON(symbol), {
        machines: { 1: unit(subject) },
        enemies: [foe({ speed: 0, ...other })],
      });
      return Object.assign(fight, { subject: () => fight.machine(1) });
    },
  },
  {
    who: 'an enemy',
    duel: (symbol, subject = {}, other = {}) => {
      const fight = onGround(ENEMY_ON(symbol), {
        machines: { 1: unit(other) },
        enemies: [foe({ speed: 0, ...subject })],
      });
      return Object.assign(fight, { subject: () => fight.enemy() });
    },
  },
];

describe.each(SIDES)('$who', ({ duel }) => {
  const after = (seconds, ...setting) =>
    duel(...setting)
      .seconds(seconds)
      .subject();
  /** A shot that waits until the terrain has taken hold of an enemy that has just come in. */
  const oneShot = (weapon) => ({ weapon: { attack: 100, ammunition: 1, windUp: 1, ...weapon } });

  test('in tall grass cannot be shot from afar', () => {
    const lostOn = (symbol) => {
      const fight = duel(symbol, {}, { weapon: {} }).seconds(1.5);
      const before = lost(fight.subject());
      return lost(fight.seconds(3).subject()) - before;
    };
    expect([lostOn('.'), lostOn('g')]).toEqual([30, 0]);
  });

  test('in the shallows takes twice the shock, and no more of another element', () => {
    const gaugeOn = (symbol, element) =>
      after(2, symbol, {}, oneShot({ buildUp: { element, amount: 100 } })).gauges[element];
    expect([gaugeOn('.', 'shock'), gaugeOn('w', 'shock'), gaugeOn('w', 'decay')]).toEqual([100, 200, 100]);
  });

  test('in quicksand attacks less often', () => {
    const shotsOn = (symbol) => after(12.5, symbol, { weapon: { attack: 1 } }).tally.dealt;
    expect([shotsOn('.'), shotsOn('q')]).toEqual([13, 10]);
  });

  test('on a sun plate recharges faster', () => {
    const gainOn = (symbol) => {
      const fight = duel(symbol, { recharge: 10, capacity: 1000 }).seconds(1);
      const before = fight.subject().charge;
      return fight.seconds(5).subject().charge - before;
    };
    expect(gainOn('p') / gainOn('.')).toBeCloseTo(1.6, 1);
  });

  test('on ice is pushed twice as far', () => {
    const tilesOn = (symbol) => {
      const fight = duel(symbol, { weight: 10 }, oneShot({ knockback: 10 })).ticks(2);
      const { x } = fight.subject().tile;
      return Math.abs(fight.until(() => fight.events('displace').length > 0).subject().tile.x - x);
    };
    expect([tilesOn('.'), tilesOn('i')]).toEqual([1, 2]);
  });

  test('in a drift is covered from direct fire, and not from a lobbed shot', () => {
    const lostTo = (symbol, weapon) => lost(after(4, symbol, {}, oneShot(weapon)));
    expect([lostTo('.'), lostTo('d'), lostTo('d', { lobbed: true })]).toEqual([100, 60, 100]);
  });

  test('on a vent sees a mark, and then loses a fifth of its health at each eruption', () => {
    const fight = duel('v', { health: 5000 }).seconds(7);
    expect(fight.field.teams[1].marks).toMatchObject([{ kind: 'strike' }]);
    expect(lost(fight.subject())).toBe(0);
    expect(lost(fight.seconds(2).subject())).toBe(1000);
    expect(lost(fight.seconds(6).subject())).toBe(2000);
  });

  test('on slag loses a share of its health each second, and in the end catches fire', () => {
    const fight = duel('s', { health: 5000 }).seconds(3.5);
    expect(lost(fight.subject())).toBe(300);
    expect(fight.seconds(6).events('burst')).toMatchObject([{ unit: fight.subject().id, element: 'burn' }]);
  });

  test.each(ruleset.terrain.all)('that flies is above $id, where one that walks is not', ({ symbol }) => {
    const isTouched = (locomotion) => {
      const subject = after(9, symbol, { locomotion });
      return lost(subject) + statusesOf(subject).length + subject.modifiers.length > 0;
    };
    expect([isTouched('walker'), isTouched('flyer')]).toEqual([true, false]);
  });
});

describe('crossing terrain', () => {
  const secondsOver = (symbol) => {
    const fight = onGround(['B...........G', `.${symbol.repeat(11)}.`], { enemies: [foe()] });
    return fight.until(() => fight.field.leaks.length > 0).battle.tick / toTicks(1);
  };

  test('is slowest in quicksand, then the shallows and drifts, and quickest on ice', () => {
    const times = ['q', 'w', 'd', '.', 'i'].map(secondsOver);
    for (const [index, seconds] of times.slice(1).entries()) expect(seconds).toBeLessThan(times[index] - 2);
  });

  test('leaves nothing behind on a unit that has stepped off', () => {
    const fight = onGround(['B.....G', '.....w.'], { enemies: [foe()] });
    fight.until(() => fight.enemy()?.modifiers.length > 0).until(() => fight.enemy().tile.x === 3);
    expect(fight.enemy()).toMatchObject({ statuses: [], modifiers: [] });
  });
});

test('a vent erupts under the enemy that a machine blocks there, and spares the machine', () => {
  const fight = onGround(['B.1..G', '...v..'], { machines: { 1: unit({ block: 1 }) }, enemies: [foe()] });
  fight.seconds(9);
  expect([lost(fight.enemy()), lost(fight.machine(1))]).toEqual([200, 0]);
});

test('terrain is among the sources of a stat, already in prep', () => {
  const fight = onGround(MACHINE_ON('p'), { machines: { 1: unit({ recharge: 10 }) }, enemies: [foe()] });
  expect(fight.card(fight.machine(1)).stats.recharge).toMatchObject({
    base: 10,
    value: 16,
    modifiers: [{ source: { kind: 'terrain', id: 'sun-plate' } }],
  });
});

describe('a push toward open air', () => {
  const pushed = (locomotion) =>
    onGround(['B1G......', '....  ...'], {
      machines: { 1: unit({ weapon: { knockback: 20, ammunition: 1 } }) },
      enemies: [foe({ speed: 0, locomotion })],
    }).ticks(1);

  test('drops a walker off the plateau', () => {
    expect(pushed('walker').events('death')).toMatchObject([{ how: 'fell' }]);
  });

  test('stops a hover at the edge, and carries a flyer out over it', () => {
    expect(pushed('hover').enemy()).toMatchObject({ state: 'standing', tile: { x: 3 } });
    expect(pushed('flyer').enemy()).toMatchObject({ state: 'standing', tile: { x: 4 } });
  });
});
