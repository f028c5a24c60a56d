import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { VOXELS_PER_TILE } from '../../../content/schema/shapes.ts';
import { modelOf, modelOfItem } from '../../../renderer/models/model.ts';
import { ModelBatch } from '../../../renderer/scene/actors/ModelBatch.ts';
import { trianglesOf } from '../../../renderer/models/modelGeometry.ts';
import { portraitPixels } from '../../../renderer/models/portraitPixels.ts';
import { createPose, headingAlong, muzzleOf } from '../../../renderer/models/pose.ts';
import { ALLOWANCES } from '../../../renderer/scene/quality.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../../sim/blueprint/catalogue.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { slotsFor, withRefit } from '../../../sim/expedition/queries/refitting.ts';
import { likeness, pixelsOf } from './gameView.ts';
import { ruleset } from '../../support/ruleset.ts';

const recruits = ruleset.units.all.map(({ id }) => recruitKit(ruleset, id, 1).look);
const enemies = ruleset.enemies.all.map(({ id }) => enemyKit(ruleset, id).look);
const [recruit] = recruits;
const pictureOf = (look) => Buffer.from(portraitPixels(modelOf(look), 48));

function drawn(batch) {
  const shown = batch.children.filter(({ visible }) => visible).map(({ geometry }) => geometry);
  const shownOf = ({ index, drawRange, instanceCount }) =>
    (Math.min(index.count, drawRange.count) / 3) * instanceCount;
  return { calls: shown.length, triangles: shown.reduce((sum, geometry) => sum + shownOf(geometry), 0) };
}

function drawAll(batch, looks, allowance?) {
  batch.begin(0, true);
  looks.forEach((look, x) => batch.draw(modelOf(look), { ...createPose(), x }));
  batch.end(allowance);
  return drawn(batch);
}

describe('a model', () => {
  it.each([...recruits, ...enemies])('of $id shows every part of its blueprint but the brain', (look) => {
    const { chassis, parts } = look.blueprint;
    const facesWith = (fitted) => modelOf({ ...look, blueprint: { chassis, parts: fitted } }).faces.length;
    const visible = parts.filter(({ part }) => ruleset.parts.get(part).kind !== 'brain');
    expect(visible.filter((fitting) => facesWith([fitting]) === facesWith([]))).toEqual([]);
  });

  it('shows each item that it wears', () => {
    const bare = pictureOf(recruit);
    const unseen = ruleset.items.all.filter(({ id }) =>
      pictureOf({ ...recruit, items: [{ part: id, level: 1 }] }).equals(bare),
    );
    expect(unseen).toEqual([]);
  });

  it('shows each refit in a portrait, and is not built again for a name', () => {
    const unit = { kind: 'unit', of: recruit.id, level: 1, items: [] };
    const lookWith = (part) =>
      kitOfPiece(ruleset, withRefit(unit, part, slotsFor(ruleset, unit, part)[0])).look;
    const bare = pictureOf(recruit);
    expect(ruleset.refits.all.filter(({ id }) => pictureOf(lookWith(id)).equals(bare))).toEqual([]);
    expect(modelOf({ ...recruit, nickname: 'Rex' })).toBe(modelOf(recruit));
  });

  it('grows with its rank', () => {
    const [first, second, third] = [1, 2, 3].map(
      (rank) => modelOf(recruitKit(ruleset, recruit.id, rank).look).height,
    );
    expect(second).toBeGreaterThan(first);
    expect(third).toBeGreaterThan(second);
  });

  it('fits its tile, unless it is a boss', () => {
    for (const { id } of ruleset.units.all) {
      const points = modelOf(recruitKit(ruleset, id, 3).look).faces.flatMap(({ corners }) => corners);
      const reach = Math.max(...points.flatMap(({ point }) => [Math.abs(point.x), Math.abs(point.z)]));
      expect(reach / VOXELS_PER_TILE, id).toBeLessThan(0.5);
    }
    for (const { id } of ruleset.bosses.all)
      expect(modelOf(bossKit(ruleset, id).look).radius, id).toBeGreaterThan(1.2);
  });

  it('has an outline unlike those of the other recruits of its foundry', () => {
    const outlines = recruits.map((look) => ({ look, pixels: pixelsOf(modelOf(look), 32) }));
    const alike = outlines.flatMap((a, index) =>
      outlines
        .slice(index + 1)
        .filter((b) => a.look.livery === b.look.livery && likeness(a.pixels, b.pixels) > 0.8)
        .map((b) => `${a.look.id} ${b.look.id}`),
    );
    expect(alike).toEqual([]);
  });

  it('is smaller for a summon than for any recruit, but for the Drake', () => {
    const areaOf = (look) => pixelsOf(modelOf(look), 32).size;
    const least = Math.min(...recruits.map(areaOf));
    const large = ruleset.summons.all.filter(({ id }) => areaOf(summonKit(ruleset, id, 1).look) >= least);
    expect(large.map(({ id }) => id)).toEqual(['drake']);
  });

  it('is built once for equal looks and equal items', () => {
    expect(modelOf(structuredClone(recruit))).toBe(modelOf(recruit));
    const item = { part: ruleset.items.all[0].id, level: 2 };
    expect(modelOfItem({ ...item })).toBe(modelOfItem(item));
  });

  it('fires from where its turret looks', () => {
    const model = recruits.map((look) => modelOf(look)).find(({ hasTurret }) => hasTurret);
    const muzzle = muzzleOf(model, { ...createPose(), x: 4, z: 2, aim: headingAlong(0, 1) }, new Vector3());
    expect(muzzle.x).toBeCloseTo(4 - model.muzzle.z);
    expect(muzzle.z).toBeCloseTo(2 + model.muzzle.x);
  });
});

describe('portraits', () => {
  it('tell every recruit and enemy apart', () => {
    const looks = [...recruits, ...enemies];
    expect(new Set(looks.map((look) => pictureOf(look).toString('base64'))).size).toBe(looks.length);
  });

  it('fill their square and leave its corner clear', () => {
    for (const look of recruits) {
      const alphas = pictureOf(look).filter((_, index) => index % 4 === 3);
      expect(alphas[0]).toBe(0);
      expect(alphas.filter(Boolean).length / alphas.length, look.id).toBeGreaterThan(0.18);
    }
  });
});

describe('a batch', () => {
  it('takes one call for each look, however many wear it, and one for their shadows', () => {
    const one = drawAll(new ModelBatch(), [enemies[0]]);
    expect(drawAll(new ModelBatch(), Array(100).fill(enemies[0]))).toEqual({
      calls: 2,
      triangles: one.triangles * 100,
    });
  });

  it('draws 16 machines against 134 of the Rust in 35,000 triangles', () => {
    const army = ruleset.units.all.slice(0, 16).map(({ id }) => recruitKit(ruleset, id, 3).look);
    const horde = Array.from({ length: 134 }, (_, index) => enemies[index % enemies.length]);
    expect(drawAll(new ModelBatch(), [...army, ...horde], ALLOWANCES.low.triangles).triangles).toBeLessThan(
      35_000,
    );
  });

  it("drops the horde's outlines before a machine's, and takes them up again only with room to spare", () => {
    const batch = new ModelBatch();
    const looks = [recruit, enemies.find((look) => look.kind === 'enemy')];
    const inkedWithin = (allowance) => {
      drawAll(batch, looks, allowance);
      return batch.children.slice(1).map(({ geometry }) => geometry.drawRange.count === Infinity);
    };
    const all = trianglesOf(looks.map(modelOf).flatMap(({ faces, ink }) => [...faces, ...ink]));
    expect([all, all - 1, all, all * 2, 1].map(inkedWithin)).toEqual([
      [true, true],
      [true, false],
      [true, false],
      [true, true],
      [false, false],
    ]);
  });

  it('hides a model that is no longer drawn at once, and later lets go of it', () => {
    const batch = new ModelBatch();
    drawAll(batch, [recruit]);
    expect(drawAll(batch, []).calls).toBe(0);
    for (let frame = 0; frame < 200; frame++) drawAll(batch, []);
    expect(batch.children).toHaveLength(new ModelBatch().children.length);
  });
});
