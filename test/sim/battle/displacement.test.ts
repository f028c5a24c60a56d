import { describe, expect, test } from 'vitest';
import { arena, foe, lost, unit } from './arena.ts';

describe('knockback', () => {
  const knock = (row, traits, knockback = 30) => {
    const machines = { 1: unit({ weapon: { knockback, ammunition: 1 } }) };
    return arena([row, '........'], { machines, enemies: [foe({ speed: 0, ...traits })] }).ticks(1);
  };

  test('is force against weight', () => {
    expect([10, 15, 31].map((weight) => knock('B1G.....', { weight }).enemy().tile.x)).toEqual([5, 4, 2]);
  });

  test('stops at an obstacle, a perch and the edge', () => {
    expect(['B1G.#...', 'B1G.^...', 'B1G.....'].map((row) => knock(row, {}, 900).enemy().tile.x)).toEqual([
      3, 3, 7,
    ]);
  });

  test('drops a walker into a hole, for a kill, and carries a hover over it', () => {
    const fight = knock('B1G.o...');
    expect(fight.events('death')).toMatchObject([{ how: 'fell', by: fight.machine(1).id, x: 4096 }]);
    expect(knock('B1G.o...', { locomotion: 'hover' }).enemy()).toMatchObject({
      state: 'standing',
      tile: { x: 5 },
    });
  });

  test('does not move a boss', () => {
    expect(knock('B1G.o...', { kind: 'boss' }).enemy()).toMatchObject({ state: 'standing', tile: { x: 2 } });
  });

  const ram = foe({ speed: 0, weapon: { knockback: 50, ammunition: 1 } });

  test('stops a machine short of a wreck, and it walks back to its post', () => {
    const machines = { 1: { kit: unit(), condition: { health: 0, charge: 0 } }, 2: unit() };
    const fight = arena(['B1..2G'], { machines, enemies: [ram] }).ticks(1);
    expect(fight.machine(2).tile.x).toBe(2);
    expect(fight.seconds(3).machine(2).tile.x).toBe(4);
  });

  test('leaves the wreck of a machine that fell on the tile that it held', () => {
    const fight = arena(['B.o1G', '.....'], { machines: { 1: unit() }, enemies: [ram] }).ticks(1);
    expect(fight.machine(1)).toMatchObject({ state: 'wreck', tile: { x: 3, z: 0 } });
  });

  test('a pull stops beside the puller', () => {
    const effects = [{ on: 'hit', to: 'other', do: [{ act: 'pull', force: 900 }] }];
    const fight = arena(['B1....G'], {
      machines: { 1: unit({ effects, weapon: { max: 6 } }) },
      enemies: [foe({ speed: 0 })],
    });
    expect(fight.ticks(1).enemy().tile.x).toBe(2);
  });
});

const raider = (weapon = { max: 1, shape: 'line' }) =>
  unit({
    block: 1,
    weapon,
    effects: [{ on: 'every', seconds: 0.5, if: [{ is: 'idle' }], to: 'self', do: [{ act: 'jump' }] }],
  });
const idler = foe({ speed: 0 });

describe('a jump', () => {
  test('puts melee in the way of a ground enemy, facing it, with its charge kept', () => {
    const fight = arena(['B.....G.', '.1......'], { machines: { 1: raider() }, enemies: [idler] }).seconds(1);
    expect(fight.machine(1)).toMatchObject({ tile: { x: 5, z: 0 }, facing: 'east', charge: 50 });
    expect(lost(fight.enemy())).toBe(10);
  });

  test('ends on a legal tile among holes, perches and wrecks', () => {
    const machines = { 1: raider(), 2: { kit: unit(), condition: { health: 0, charge: 0 } } };
    const fight = arena(['.....o..', 'B1..2G..', '.....^..'], { machines, enemies: [idler] }).seconds(1);
    expect(fight.machine(1)).toMatchObject({ tile: { x: 6, z: 1 }, facing: 'west' });
  });

  test('tries the next target when no tile covers the first, and else stays', () => {
    const rows = ['B1..o..G', '...oG^..', '....o...'];
    const [walledIn, open] = [
      { kit: foe({ speed: 0, locomotion: 'hover' }), gate: 1 },
      { kit: idler, gate: 0 },
    ];
    expect(
      arena(rows, { machines: { 1: raider() }, enemies: [walledIn, open] })
        .seconds(1)
        .machine(1).tile,
    ).toEqual({ x: 6, z: 0 });
    expect(
      arena(rows, { machines: { 1: raider() }, enemies: [walledIn] })
        .seconds(1)
        .machine(1).tile,
    ).toEqual({ x: 1, z: 0 });
  });

  test("goes for its owner's enemies first, and never for a flyer", () => {
    const enemies = [
      { kit: foe({ speed: 0, locomotion: 'flyer' }), gate: 0 },
      { kit: idler, gate: 1, seat: 1 },
      { kit: idler, gate: 2 },
    ];
    expect(
      arena(['B1..G..G...G'], { machines: { 1: raider() }, enemies })
        .seconds(0.6)
        .machine(1).tile.x,
    ).toBe(10);
  });
});

describe('on a shared field', () => {
  const zones = [
    { seat: 0, from: 1, to: 3, mirrored: false },
    { seat: 1, from: 6, to: 8, mirrored: false },
  ];
  const leaper = unit({
    weapon: {},
    skill: {
      needs: { who: 'foes' },
      steps: [
        { to: 'self', do: [{ act: 'leap', tiles: 7 }] },
        { to: { who: 'foes', radius: 1 }, do: [{ act: 'damage', amount: 500, type: 'true' }] },
      ],
    },
  });

  test("a jump may land on a teammate's board, but not on the strip between, nor on a half that nobody holds", () => {
    const landing = (row, boards) =>
      arena([row], { zones: boards, machines: { 1: raider() }, enemies: [idler] })
        .seconds(1)
        .machine(1).tile.x;
    expect(landing('B1.......G', zones)).toBe(8);
    expect(landing('B1...G....', zones)).toBe(6);
    expect(landing('B1.......G', zones.slice(0, 1))).toBe(1);
  });

  test("a leap never leaves its owner's board, and the rest of the skill happens where it lands", () => {
    const fight = arena(['B1..G.....'], { zones, machines: { 1: leaper }, enemies: [idler] }).seconds(0.5);
    expect(fight.machine(1).tile.x).toBe(3);
    expect(fight.events('hit', { amount: 500 })).toHaveLength(1);
  });
});
