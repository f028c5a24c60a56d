import { describe, expect, it } from 'vitest';
import { Fighters } from '../../../renderer/scene/actors/Fighters.ts';
import { markCovered } from '../../../renderer/scene/actors/occlusion.ts';
import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import { battleBoard, enemyFrame, FLYER, frameAt, unitFrame } from './boards.ts';

const { layout } = battleBoard();

/** The fighters of a key frame, as they are drawn. */
function drawn(...units) {
  const [fighters, frame] = [new Fighters(), frameAt(0, units)];
  fighters.span(frame, frame, layout.plateau, 0);
  fighters.pose({ now: 0, elapsed: 0, blend: 1, plateau: layout.plateau });
  return [...fighters.all()];
}

const crowd = (count, x, z) => Array.from({ length: count }, (_, index) => enemyFrame(10 + index, x, z));
const gap = ({ pose: a }, { pose: b }) => Math.hypot(a.x - b.x, a.z - b.z);
const radiusOf = ({ model, pose }) => model.radius * pose.scale;

describe('enemies on one spot', () => {
  it('stand side by side, each within a tile of it', () => {
    const enemies = drawn(...crowd(5, 8, 5));
    for (const [index, enemy] of enemies.entries()) {
      expect(gap(enemy, { pose: { x: 8, z: 5 } })).toBeLessThan(1);
      for (const other of enemies.slice(index + 1))
        expect(gap(enemy, other)).toBeGreaterThan((radiusOf(enemy) + radiusOf(other)) * 0.75);
    }
  });

  it('queue outside the tile of the machine that holds them up, which stays where it is', () => {
    const [machine, ...enemies] = drawn(unitFrame(1, 2, 5), ...crowd(3, 2.5, 5));
    expect(machine.pose).toMatchObject({ x: 2, z: 5 });
    for (const enemy of enemies) expect(gap(machine, enemy)).toBeGreaterThan(0.6);
  });

  it('keep off the hole beside them', () => {
    const tiles = drawn(...crowd(12, 6, 2)).map(({ pose }) => `${Math.round(pose.x)} ${Math.round(pose.z)}`);
    expect(new Set(tiles).size).toBeGreaterThan(1);
    expect(tiles).not.toContain('7 2');
  });
});

it('a flyer climbs clear of a machine under it, and only then', () => {
  const flyerAt = (id, x) => ({ ...enemyFrame(id, x, 5), look: enemyKit(ruleset, FLYER).look });
  const [machine, over, away] = drawn(unitFrame(1, 2, 5), flyerAt(2, 2), flyerAt(3, 8));
  expect(over.pose.lift + over.model.altitude).toBeGreaterThanOrEqual(machine.model.height - 0.001);
  expect(away.pose.lift).toBe(0);
});

it('a machine gets a silhouette under a boss or behind an obstacle, and none in the open', () => {
  const boss = { ...enemyFrame(9, 8, 1), look: bossKit(ruleset, ruleset.bosses.all[0].id).look };
  const fighters = drawn(unitFrame(1, 8, 1), unitFrame(2, 5, 3), unitFrame(3, 3, 5), boss);
  markCovered(fighters, layout, { x: 5, y: 18, z: 17 });
  expect(fighters.map(({ pose }) => pose.showsThrough)).toEqual([true, true, false, false]);
});
