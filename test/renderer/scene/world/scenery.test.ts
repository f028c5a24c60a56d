import { Box3, Color, Object3D, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { obstacles, scenery } from '../../../../assets/scenery.ts';
import { BIOMES } from '../../../../content/schema/terms.ts';
import { asShown, Atmosphere } from '../../../../renderer/scene/world/Atmosphere.ts';
import { hourOf } from '../../../../renderer/scene/world/daylight.ts';
import { TOP_HEIGHTS } from '../../../../renderer/scene/world/heights.ts';
import { LandLens, VISTA_EYE } from '../../../../renderer/scene/world/LandLens.ts';
import { addProp } from '../../../../renderer/scene/world/props.ts';
import { rimOf } from '../../../../renderer/scene/world/rim.ts';
import { Surface } from '../../../../renderer/scene/world/Surface.ts';
import { createPlateau } from '../../../../sim/board/plateau.ts';
import { homeLayoutOf } from '../../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../../support/ruleset.ts';

const brightnessOf = ({ r, g, b }) => 0.3 * r + 0.55 * g + 0.15 * b;

function atmosphereOf(biome, hour) {
  const atmosphere = new Atmosphere(scenery.biomes[biome]);
  atmosphere.setHour(hour);
  return atmosphere.uniforms;
}

describe('the light', () => {
  it('is day in the first act, dusk at the end of the second, and night for the boss and the core', () => {
    const { acts } = ruleset.expedition.lengths.full;
    const nightIn = (round) => atmosphereOf('meadow', hourOf({ round, rounds: acts[2] })).night.value;
    expect([1, acts[0], acts[1], acts[2], acts[2] + 1].map(nightIn)).toEqual([
      0,
      0,
      expect.closeTo(0.3, 1),
      1,
      1,
    ]);
  });

  it.each(BIOMES)('leaves the squares of the %s bright and plain to tell apart at every hour', (biome) => {
    for (let hour = 0; hour <= 1; hour += 0.1) {
      const [light, dark] = scenery.biomes[biome].ground.map((colour) =>
        brightnessOf(asShown(colour).multiply(atmosphereOf(biome, hour).boardLight.value)),
      );
      expect(dark).toBeGreaterThan(0.4);
      expect(light - dark).toBeGreaterThan(0.06);
    }
  });
});

describe('an obstacle', () => {
  it.each(BIOMES)('of the %s fills its tile, stays inside it, and is hardly higher than its top', (biome) => {
    for (const [name, shape] of Object.entries(obstacles[biome].shapes)) {
      const surface = new Surface();
      addProp(surface, shape, obstacles[biome].palette, { x: 0, z: 0, ink: new Color() });
      const { min, max } = new Box3().setFromBufferAttribute(surface.toGeometry().attributes.position);
      const reaches = [-min.x, -min.z, max.x, max.z];
      expect(Math.min(...reaches), name).toBeGreaterThan(0.45);
      expect(Math.max(...reaches), name).toBeLessThan(0.56);
      expect(max.y, name).toBeLessThan(TOP_HEIGHTS.obstacle + 0.1);
    }
  });
});

describe('the rim', () => {
  it('pours where water meets open air, and not into the board', () => {
    const rim = rimOf(createPlateau('ford', ['.w.', '.w.', '...']), 'moss', scenery.biomes.meadow);
    const poured = rim.filter(({ fall }) => fall?.from === 'terrain');
    expect(rim).toHaveLength(12);
    expect(poured).toMatchObject([{ tile: { x: 1, z: 0 }, outward: { x: 0, z: -1 } }]);
  });

  it('has a fall that faces the camera on every map', () => {
    const dry = ruleset.maps.all.filter((map) => {
      const rim = rimOf(homeLayoutOf(map, 0).plateau, map.id, scenery.biomes[map.biome]);
      return !rim.some(({ fall, outward }) => fall && outward.z === 1);
    });
    expect(dry).toEqual([]);
  });
});

describe("the land's lens", () => {
  function seenThrough(camera, lifted, point) {
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const lens = Object.assign(new LandLens(), { lifted });
    lens.aim(camera, new Object3D());
    return point.clone().applyMatrix4(lens.uniforms.toClip.value);
  }
  const placed = (camera, ...position) => (camera.position.set(...position), camera);

  it("is the camera's own while the plateau is down", () => {
    const [camera, point] = [placed(new PerspectiveCamera(), 0, 20, 16), new Vector3(3, -1, 2)];
    expect(seenThrough(camera, 0, point).distanceTo(point.clone().project(camera))).toBeCloseTo(0);
  });

  it.each([
    ['from the front', placed(new PerspectiveCamera(25, 16 / 9), 0, 20, 16)],
    ['on an upright phone', placed(new PerspectiveCamera(25, 0.6), -40, 50, 0)],
    ['in the isometric view', placed(new OrthographicCamera(-8, 8, 5, -5), 20, 20, 20)],
  ])('shows the horizon a quarter down the screen %s, and behind the board', (_, camera) => {
    const [far, near] = [new Vector3(0, VISTA_EYE.y, -500), new Vector3(0, 8, 20)];
    expect(seenThrough(camera, 1, far).y).toBeCloseTo(0.5);
    expect(seenThrough(camera, 1, near).z).toBeGreaterThan(0.99);
    expect(seenThrough(camera, 1, near).z).toBeLessThan(seenThrough(camera, 1, far).z);
  });
});
