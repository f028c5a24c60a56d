import { PerspectiveCamera } from 'three';
import { beforeEach, describe, expect, it } from 'vitest';
import { Fighters } from '../../../renderer/scene/actors/Fighters.ts';
import { markCovered } from '../../../renderer/scene/actors/occlusion.ts';
import { projection } from '../../../renderer/scene/camera/projection.ts';
import { setInsets } from '../../../renderer/store/interaction.ts';
import { bossKit, enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import { battleBoard, enemyFrame, FLYER, frameAt, unitFrame } from './boards.ts';

const { layout } = battleBoard();

// A new camera looks north.
beforeEach(() => {
  projection.camera = new PerspectiveCamera();
  setInsets({ top: 0, right: 0, bottom: 0, left: 0 });
});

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

  it('line up back along their way while they are held up', () => {
    const rearOf = (target) => {
      const held = crowd(5, 2.6, 5).map((enemy) => ({ ...enemy, facing: 'west', target }));
      return Math.max(...drawn(unitFrame(1, 2, 5), ...held).map(({ pose }) => pose.x));
    };
    expect(rearOf(1)).toBeGreaterThan(rearOf(0));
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

describe('a boss', () => {
  const bossAt = (x, z) => ({
    ...enemyFrame(99, x, z),
    look: bossKit(ruleset, ruleset.bosses.all[0].id).look,
  });

  it('stands where the rules have it, at its full size, while no machine is near', () => {
    const [boss] = drawn(bossAt(8, 4), unitFrame(1, 2, 4));
    expect(boss.pose).toMatchObject({ x: 8, z: 4, scale: 1 });
  });

  it('steps off the machines under it, and still covers its true place', () => {
    const [boss, ...machines] = drawn(bossAt(8, 4), unitFrame(1, 8, 4), unitFrame(2, 8, 5));
    for (const machine of machines) expect(gap(boss, machine)).toBeGreaterThan(1);
    expect(gap(boss, { pose: { x: 8, z: 4 } })).toBeLessThan(1.7);
  });

  it('lets a machine that it hides show through, and none in the open', () => {
    const fighters = drawn(unitFrame(1, 8, 3), unitFrame(2, 2, 5), bossAt(8, 4));
    Object.assign(fighters[2].pose, { x: 8, z: 4 });
    markCovered(fighters, layout, { x: 5, y: 18, z: 17 });
    expect(fighters.map(({ pose }) => pose.showsThrough)).toEqual([true, false, false]);
  });
});

it('machines in a file are drawn smaller than those side by side', () => {
  const scalesOf = (...units) => drawn(...units).map(({ pose }) => pose.scale);
  expect(scalesOf(unitFrame(1, 2, 5), unitFrame(2, 3, 5))).toEqual([1, 1]);
  expect(Math.max(...scalesOf(unitFrame(1, 2, 5), unitFrame(2, 2, 4)))).toBeLessThan(0.9);
});

it('a flying machine comes down over its plate while it would hide another', () => {
  const { look } = recruitKit(ruleset, 'magpie', 1);
  const liftBeside = (x, z) => drawn({ ...unitFrame(1, 2, 5), look }, unitFrame(2, x, z))[0].pose.lift;
  expect(liftBeside(3, 5)).toBe(0);
  expect(liftBeside(2, 4)).toBeLessThan(-0.2);
});
