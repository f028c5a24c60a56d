import { describe, expect, test } from 'vitest';
import { createPlateau, tilesOf } from '../../../sim/board/plateau.ts';
import { coveredTiles } from '../../../sim/board/range.ts';
import { arena, foe, lost, unit } from './arena.ts';

const still = (traits) => foe({ speed: 0, ...traits });
const having = (status) => [{ on: 'start', to: 'self', do: [{ act: 'status', status }] }];

describe('a brain targets', () => {
  const rows = ['B..G.....G', '....G1...G', '.........G'];
  const enemies = [
    still({ id: 'first' }),
    still({ id: 'weakest', health: 500 }),
    still({ id: 'nearest' }),
    still({ id: 'strongest', health: 2000 }),
    still({ id: 'air', locomotion: 'flyer' }),
  ].map((kit, gate) => ({ kit, gate }));

  test.each(['nearest', 'first', 'weakest', 'strongest', 'air'])('%s', (targeting) => {
    const fight = arena(rows, { machines: { 1: unit({ targeting, weapon: { max: 9 } }) }, enemies }).ticks(1);
    expect(fight.events('shot').map(({ to }) => to)).toEqual([fight.named(targeting)[0].id]);
  });
});

describe('what can be hit', () => {
  const wounds = (weapon, enemy, seconds = 1) =>
    lost(
      arena(['B1G'], { machines: { 1: unit({ weapon }) }, enemies: [enemy] })
        .seconds(seconds)
        .enemy(),
    );

  test('melee cannot hit a flyer', () => {
    expect(wounds({ max: 1 }, still({ locomotion: 'flyer' }))).toBe(0);
    expect(wounds({ max: 2 }, still({ locomotion: 'flyer' }))).toBe(10);
  });

  test('a weapon can be for the ground or the air alone', () => {
    expect(wounds({ hits: 'ground' }, still({ locomotion: 'flyer' }))).toBe(0);
    expect(wounds({ hits: 'air' }, still())).toBe(0);
  });

  test.each(['line', 'lane', 'cone', 'ring'])(
    'a shot lands on exactly the tiles that the overlay of a %s shows',
    (shape) => {
      const rows = ['B......', '...#...', '.1.....', '..#....', '.......'];
      const plateau = createPlateau(
        'overlay',
        rows.map((row) => row.replaceAll(/[B1]/g, '.')),
      );
      const free = tilesOf(plateau).filter(({ x, z }) => rows[z][x] === '.');
      const isHitAt = ({ x, z }) => {
        const gated = rows.with(z, `${rows[z].slice(0, x)}G${rows[z].slice(x + 1)}`);
        const machines = { 1: unit({ weapon: { shape, min: 2, max: 4 } }) };
        return (
          lost(
            arena(gated, { machines, enemies: [still()] })
              .ticks(1)
              .enemy(),
          ) > 0
        );
      };
      const shown = coveredTiles(plateau, { shape, min: 2, max: 4, lobbed: false }, { x: 1, z: 2 }, 'east');
      expect(free.filter(isHitAt)).toEqual(shown.filter(({ x, z }) => rows[z][x] === '.'));
    },
  );

  test('a hidden enemy is targeted only while blocked or revealed', () => {
    const enemies = [foe({ effects: having('hidden') })];
    const shotsWith = (second) => {
      const fight = arena(['B.2...G', '..1....'], {
        machines: { 1: unit({ weapon: {} }), 2: second },
        enemies,
      });
      return fight.seconds(8).events('shot').length;
    };
    const reveal = [
      { on: 'always', to: { who: 'foes', radius: 2 }, do: [{ act: 'status', status: 'revealed' }] },
    ];
    expect(shotsWith(unit())).toBe(0);
    expect(shotsWith(unit({ block: 1 }))).toBeGreaterThan(0);
    expect(shotsWith(unit({ effects: reveal }))).toBeGreaterThan(0);
  });

  test('camouflage hides a machine from guns, but not from their splash', () => {
    const machines = { 1: unit(), 2: unit({ effects: having('camouflage') }) };
    const woundsFrom = (splash) => {
      const fight = arena(['B12.G'], { machines, enemies: [still({ weapon: { splash } })] }).ticks(1);
      return [lost(fight.machine(1)), lost(fight.machine(2))];
    };
    expect(woundsFrom(0)).toEqual([10, 0]);
    expect(woundsFrom(1)).toEqual([10, 10]);
  });

  test('range to a giant is measured to its nearest tile', () => {
    const rows = ['B.......', '..1....G', '........'];
    const reach = (max) =>
      lost(
        arena(rows, {
          machines: { 1: unit({ weapon: { max } }) },
          enemies: [still({ kind: 'boss', size: 3 })],
        })
          .ticks(1)
          .enemy(),
      );
    expect([reach(2), reach(3)]).toEqual([0, 10]);
  });
});
