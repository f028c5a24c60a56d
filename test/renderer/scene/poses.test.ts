import { describe, expect, it } from 'vitest';
import { modelOf } from '../../../renderer/models/model.ts';
import { partOf, strideOf } from '../../../renderer/models/rig.ts';
import { COLOURS, wearPalette } from '../../../renderer/scene/paint/palette.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import { enemyFrame, GUNNER, unitFrame } from './boards.ts';
import { death, hit, shot, watching } from './watching.ts';

const WRECK = { waiting: 'timer', seconds: 9, percent: 0 };
const DUEL = [unitFrame(1, 2, 3, { target: 2 }), enemyFrame(2, 6, 3)];
/** Half a second into the watch. */
const once =
  (...events) =>
  (tick) => ({ units: DUEL, events: tick === 315 ? events : [] });
const range = (values) => [Math.min(...values), Math.max(...values)];

function follow(script, id, seconds, options) {
  const { run, poseOf } = watching(script, options);
  return run(seconds, () => poseOf(id));
}

describe('a body', () => {
  it('draws back before a blow, follows through, and comes to rest', () => {
    const poses = follow(once(shot(1, 2, 'maul')), 1, 4);
    const [leans, [, furthest]] = [poses.map(({ leanX }) => leanX), range(poses.map(({ x }) => x))];
    const struck = poses.findIndex(({ x }) => x > 2);
    expect(Math.min(...leans.slice(0, struck))).toBeLessThan(-0.02);
    expect(Math.max(...leans.slice(struck))).toBeGreaterThan(0.05);
    expect(furthest).toBeLessThanOrEqual(2.25);
    expect(poses.at(-1)).toMatchObject({ x: 2, leanX: 0, stretch: 0 });
  });

  it('is rocked back by its own shot', () => {
    const poses = follow(once(shot(1, 2, 'cannon')), 1, 1);
    const fired = poses.findIndex(({ recoil }) => recoil > 0);
    expect(poses[fired - 1].stretch).toBeLessThan(0);
    expect(poses[fired + 3].leanX).toBeLessThan(0);
  });

  it('staggers away from a hit, and further from a heavier one', () => {
    const [light, heavy] = [5, 40].map(
      (amount) => range(follow(once(hit(1, 2, amount)), 2, 1).map(({ leanX }) => leanX))[1],
    );
    expect(light).toBeGreaterThan(0);
    expect(heavy).toBeGreaterThan(light * 2);
  });

  it('rises to cast', () => {
    const poses = follow(once({ type: 'cast', unit: 1, skill: 'any' }), 1, 1.6);
    expect(range(poses.map(({ hop }) => hop))[1]).toBeGreaterThan(0.1);
    expect(poses.at(-1)).toMatchObject({ hop: 0, apart: 0, stretch: 0 });
  });

  it('steps by the ground that it covers', () => {
    const looks = ruleset.units.all.map(({ id }) => recruitKit(ruleset, id, 1).look);
    const look = looks.find((each) => strideOf(modelOf(each)) > 0.3);
    const poses = follow((tick) => ({ units: [unitFrame(1, (tick - 300) / 60, 3, { look })] }), 1, 2);
    const [first, last] = [poses[30], poses.at(-1)];
    expect((last.gait - first.gait) * strideOf(modelOf(look)) * last.scale).toBeCloseTo(last.x - first.x);
    expect(last.x - first.x).toBeGreaterThan(0.5);
  });

  it('has a part for each fitting that is drawn, and more than one for its chassis', () => {
    const model = modelOf(recruitKit(ruleset, GUNNER, 1).look);
    const partsOf = (faces) => new Set(faces.map(({ solid }) => partOf(model, solid).join())).size;
    const fitted = model.faces.filter(({ solid }) => solid.fitting !== undefined);
    expect(partsOf(fitted)).toBeGreaterThanOrEqual(new Set(fitted.map(({ solid }) => solid.fitting)).size);
    expect(partsOf(model.faces)).toBeGreaterThan(partsOf(fitted) + 1);
  });

  const destroyed = (tick) => ({
    units: tick < 315 ? DUEL : [DUEL[0]],
    events: tick === 315 ? [death(2)] : [],
  });

  it('comes apart when it is destroyed, and is then gone', () => {
    const poses = follow(destroyed, 2, 2);
    expect(poses.some((pose) => pose?.apart === 1 && pose.scale === poses[0].scale)).toBe(true);
    expect(poses.at(-1)).toBeUndefined();
  });

  it('lies in parts as a wreck, and gathers them when it is rebuilt', () => {
    const script = (tick) => ({
      units: [unitFrame(1, 2, 3, { wreck: tick >= 306 && tick < 345 ? WRECK : null })],
    });
    const poses = follow(script, 1, 2.4);
    expect([poses[0].apart, poses[80].apart, poses.at(-1).apart]).toEqual([0, 1, 0]);
  });

  it('neither leans, leaps nor flies apart under reduced motion', () => {
    const busy = once(shot(1, 2, 'maul'), hit(2, 1, 40), { type: 'cast', unit: 1, skill: 'any' });
    const poses = [...follow(busy, 1, 1, { isCalm: true }), ...follow(destroyed, 2, 1, { isCalm: true })];
    expect(
      poses.filter((pose) => pose.leanX || pose.leanZ || pose.stretch || pose.hop || pose.apart),
    ).toEqual([]);
  });
});

describe('an effect', () => {
  const starsOf = (...events) =>
    watching(once(...events))
      .run(1)
      .flat()
      .filter(([kind]) => kind === 'flash');

  it('is as large as its hit is heavy, and is left out for a scratch', () => {
    const [scratch, light, heavy] = [1, 5, 40].map((amount) =>
      Math.max(0, ...starsOf(hit(1, 2, amount)).map((star) => star[2])),
    );
    expect(scratch).toBe(0);
    expect(heavy).toBeGreaterThan(light * 1.5);
  });

  it('leaves room in a crowd for one that matters', () => {
    const { effects } = watching(once());
    const painted = new Set();
    const play = (name, options) =>
      effects.play(
        { seconds: 1, paint: () => painted.add(name) },
        { from: { x: 0, y: 0, z: 0 }, ...options },
      );
    for (let count = 0; count < 1000; count++) play('ordinary', { isOrdinary: true });
    play('notable');
    effects.paint(null);
    expect([...painted]).toEqual(['ordinary', 'notable']);
  });

  it("has its side's colour, in the palette that is worn", ({ onTestFinished }) => {
    onTestFinished(() => wearPalette('standard'));
    const colourOf = (from, to) => starsOf(shot(from, to, 'cannon'))[0][3];
    const standard = COLOURS.foe;
    expect([colourOf(1, 2), colourOf(2, 1)]).toEqual([COLOURS.friend, standard]);
    wearPalette('colour-blind');
    expect(colourOf(2, 1)).toBe(COLOURS.foe);
    expect(COLOURS.foe).not.toBe(standard);
  });
});
