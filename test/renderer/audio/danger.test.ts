import { expect, it } from 'vitest';
import { DANGERS } from '../../../content/schema/sounds.ts';
import { dangerOf } from '../../../renderer/audio/danger.ts';
import { enemyFrame, frameAt, unitFrame } from '../scene/boards.ts';

const { fighting, pressed, peril } = DANGERS;
const BEACONS = [{ x: 0, z: 3 }];
const danger = (units, fields = {}) => dangerOf({ ...frameAt(0, units), ...fields }, BEACONS, 0);
const whole = unitFrame(1, 5, 3);

it('rises as an enemy nears the beacon, unless that is a thief', () => {
  expect([9, 4, 2].map((x) => danger([whole, enemyFrame(2, x, 3)]))).toEqual([fighting, pressed, peril]);
  const near = enemyFrame(2, 1, 3);
  expect(danger([whole, { ...near, look: { ...near.look, role: 'thief' } }])).toBe(fighting);
});

it('rises as the army is worn down', () => {
  const wreck = (id) => unitFrame(id, id, 1, { wreck: { waiting: 'timer', seconds: 9, percent: 0 } });
  expect([[], [wreck(2)], [wreck(2), wreck(3)]].map((wrecks) => danger([whole, ...wrecks]))).toEqual([
    fighting,
    pressed,
    peril,
  ]);
});

it("rises as a boss battle's pool of life runs out", () => {
  const pool = (life) => ({ assault: { life, maxLife: 30, draining: false } });
  expect([30, 15, 5].map((life) => danger([whole], pool(life)))).toEqual([fighting, pressed, peril]);
});

it("is each side's own in a Skirmish", () => {
  const frame = frameAt(0, [whole, unitFrame(2, 8, 3, { side: 1, health: 10 })]);
  expect([0, 1].map((side) => dangerOf(frame, [], side))).toEqual([fighting, peril]);
});
