import { describe, expect, test } from 'vitest';
import { moveOptions, movePath } from '../../../sim/battle/orders/aiming.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { arena, foe, lost, unit } from './arena.ts';

const idler = foe({ speed: 0 });
const hurt = { to: { who: 'foes' }, do: [{ act: 'damage', amount: 100, type: 'true' }] };
const art = (id, steps, traits) => ({
  id,
  points: 1,
  min: 2,
  max: 4,
  needsSight: true,
  radius: 1,
  steps,
  ...traits,
});
const placing = (act, seconds) => [{ to: 'self', do: [{ act, seconds, radius: 0.6, steps: [hurt] }] }];
const arts = [
  art('blast', [hurt], { points: 2 }),
  art('lob', [hurt], { needsSight: false }),
  art('shell', placing('strike', 2)),
  art('brand', placing('glyph', 3)),
  art('snare', placing('trap', 60)),
];
const move = (x, z) => ({ type: 'orderMove', unit: 1, to: { x, z } });
const cast = (id, x, z) => ({ type: 'orderArt', art: id, unit: 1, at: { x, z } });
const start = (rows, enemies = [idler], machines = { 1: unit() }) =>
  arena(rows, { machines, enemies, arts }).ticks(1);

describe('command points', () => {
  test('start at 2 and grow by one every 20 s, up to 3', () => {
    const fight = start(['B1.G']);
    const pointsAfter = (seconds) => fight.seconds(seconds).frame().forces[0].commandPoints;
    expect([pointsAfter(19), pointsAfter(1), pointsAfter(40)]).toEqual([2, 3, 3]);
  });

  test('an order costs them, and is refused with the amount when they are short', () => {
    const fight = start(['B1...G']);
    expect(fight.order(move(2, 0))).toBeNull();
    expect(fight.order(cast('blast', 4, 0))).toEqual({
      code: 'noCommandPoints',
      values: { needs: 2, has: 1 },
    });
  });
});

describe('a move order', () => {
  test('walks a machine round a hole to a tile that becomes its post', () => {
    const fight = start(['B1o..G', '......'], [idler], { 1: unit({ move: 4, movement: 'guard' }) });
    fight.order(move(3, 0));
    expect(fight.seconds(1).card(fight.machine(1)).activity).toBe('followingOrder');
    expect(fight.seconds(10).machine(1)).toMatchObject({
      tile: { x: 3, z: 0 },
      post: { x: 3, z: 0 },
      isOrdered: false,
    });
  });

  test('that is refused says what is in the way', () => {
    const fight = start(['B1o2.G', '.#....'], [idler], { 1: unit({ move: 2 }), 2: unit() });
    const refusals = [move(2, 0), move(1, 1), move(3, 0), move(4, 1)].map((order) => fight.order(order).code);
    expect(refusals).toEqual(['impassable', 'impassable', 'occupied', 'outOfReach']);
    expect(start(['B1..G'], [idler], { 1: unit({ speed: 0 }) }).order(move(2, 0)).code).toBe('cannotMove');
  });

  test('is accepted on exactly the tiles that the overlay offers, each with a path', () => {
    const walker = ruleset.units.all
      .map(({ id }) => recruitKit(ruleset, id, 1))
      .find((kit) => kit.locomotion === 'walker' && kit.base.move >= 2);
    const fresh = () => start(['......', 'B#1o.G', '..2...'], [idler], { 1: walker, 2: walker });
    const { layout } = fresh().field;
    const offered = moveOptions(ruleset, layout, fresh().frame(), 1);
    const accepted = tilesOf(layout.plateau).filter(({ x, z }) => fresh().order(move(x, z)) === null);
    expect(offered).toEqual(expect.arrayContaining([{ x: 3, z: 0 }]));
    expect(new Set(accepted)).toEqual(new Set(offered));
    expect(movePath(ruleset, layout, fresh().frame(), 1, { x: 3, z: 0 })).toEqual([
      { x: 2, z: 0 },
      { x: 3, z: 0 },
    ]);
  });
});

describe('an art', () => {
  test('hits the area round the aimed tile', () => {
    const fight = start(
      ['B1..GG.G'],
      [0, 1, 2].map((gate) => ({ kit: idler, gate })),
    );
    fight.order(cast('blast', 4, 0));
    expect(fight.ticks(1).field.teams[1].units.map(lost)).toEqual([100, 100, 0]);
  });

  test('has a minimum and a maximum range, and most need sight; a refusal changes nothing', () => {
    const fight = start(['B1.#...G', '........']);
    const before = hashState(fight.battle);
    const codes = [
      cast('blast', 2, 0),
      cast('blast', 6, 0),
      cast('blast', 4, 0),
      cast('missing', 2, 1),
      { ...move(2, 0), unit: 2 },
      move(5, 1),
    ];
    expect(codes.map((order) => fight.order(order).code)).toEqual([
      'outOfRange',
      'outOfRange',
      'outOfSight',
      'unknownArt',
      'notYourMachine',
      'outOfReach',
    ]);
    expect(hashState(fight.battle)).toBe(before);
    expect(fight.order(cast('lob', 4, 0))).toBeNull();
  });

  test('a strike is marked on the ground before it lands', () => {
    const fight = start(['B1..G']);
    fight.order(cast('shell', 4, 0));
    expect(fight.seconds(1.9).frame().marks).toMatchObject([{ kind: 'strike', x: 4096 }]);
    expect([lost(fight.enemy()), lost(fight.seconds(0.2).enemy()), fight.frame().marks]).toEqual([
      0,
      100,
      [],
    ]);
  });

  test('a glyph acts each second on whoever stands in it', () => {
    const fight = start(['B1..G']);
    fight.order(cast('brand', 4, 0));
    expect(lost(fight.seconds(6).enemy())).toBe(300);
  });

  test('a trap fires once, under the first foe on the ground', () => {
    const enemies = [foe({ locomotion: 'flyer', speed: 4 }), foe(), { kit: foe(), second: 3 }];
    const fight = start(['B....G', '.1....'], enemies);
    fight.order(cast('snare', 3, 0));
    expect(fight.finish().field.teams[1].units.map(lost)).toEqual([0, 100, 0]);
  });

  test('cannot be given when orders are off', () => {
    expect(
      arena(['B1.G'], { machines: { 1: unit() }, enemies: [idler], arts: null }).order(move(2, 0)),
    ).toEqual({ code: 'ordersOff' });
  });
});
