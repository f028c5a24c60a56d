import { describe, expect, it } from 'vitest';
import { Fighters } from '../../../renderer/scene/actors/Fighters.ts';
import { threatsIn } from '../../../renderer/scene/overlays/threats.ts';
import { ThreatMarks } from '../../../renderer/scene/ThreatMarks.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import { battleBoard, enemyFrame, frameAt, unitFrame } from './boards.ts';

/** Its beacon is at (0, 3). */
const board = battleBoard();
const runner = (locomotion, id, x) => ({
  ...enemyFrame(id, x, 3),
  look: ruleset.enemies.all
    .map((enemy) => enemyKit(ruleset, enemy.id))
    .find((kit) => kit.locomotion === locomotion && kit.brain.standoff === 0).look,
});
const strike = (side, x, z) => ({
  id: 50,
  kind: 'strike',
  side,
  x: x * 1024,
  z: z * 1024,
  radius: 1024,
  untilTick: 30,
});
const named = (threats) => threats.map(({ kind, id }) => `${kind} ${id}`);
const threatsOf = (units, marks = []) => named(threatsIn(frameAt(0, units, [], marks), board.layout, 0));

describe('an enemy is about to leak', () => {
  it('near the beacon, the nearest first', () => {
    expect(threatsOf([4, 8, 2].map((x) => runner('walker', x, x)))).toEqual(['leak 2', 'leak 4']);
  });

  it('unless a standing machine is in its way, which stops no flyer', () => {
    const enemies = [runner('walker', 2, 3), runner('flyer', 3, 4)];
    const wreck = { waiting: 'timer', seconds: 9, percent: 40 };
    expect(threatsOf([unitFrame(1, 2, 3), ...enemies])).toEqual(['leak 3']);
    expect(threatsOf([unitFrame(1, 2, 3, { wreck }), ...enemies])).toEqual(['leak 2', 'leak 3']);
  });
});

it('a strike is a threat if it is hostile and a machine is under it', () => {
  const marks = [strike(1, 6, 5), strike(0, 6, 5), strike(1, 9, 1)];
  expect(marks.map((mark) => threatsOf([unitFrame(1, 6, 6)], [mark]))).toEqual([['strike 50'], [], []]);
});

it('a leak comes before a strike, and that before a machine about to fall', () => {
  const units = [
    unitFrame(1, 6, 6, { health: 20 }),
    unitFrame(3, 7, 0, { health: 20, shield: 30 }),
    runner('walker', 2, 3),
  ];
  expect(threatsOf(units, [strike(1, 6, 5)])).toEqual(['leak 2', 'strike 50', 'falling 1']);
});

it('the sign changes fewer than three times a second, however its causes flicker', () => {
  const marks = new ThreatMarks(new Fighters());
  const signs = Array.from({ length: 30 }, (_, index) => {
    const units = [1, 2].map((id) => unitFrame(id, id, 6, { health: index % 2 === id % 2 ? 20 : 30 }));
    marks.show(board, frameAt(index * 3, units));
    return named(marks.shown)[0];
  });
  expect(signs).not.toContain(undefined);
  expect(signs.filter((sign, index) => index > 0 && sign !== signs[index - 1]).length).toBeLessThan(9);
});
