import { PerspectiveCamera, Scene } from 'three';
import { expect, it } from 'vitest';
import { WorldCache } from '../../../renderer/scene/picture/WorldCache.ts';
import { DETAILS } from '../../../renderer/scene/world/detail.ts';
import { DRAW_ORDER } from '../../../renderer/scene/world/drawOrder.ts';
import { TITLE_LAYOUT } from '../../../renderer/scene/world/flyOver.ts';
import { LandscapeSwitcher } from '../../../renderer/scene/world/LandscapeSwitcher.ts';

it('on low draws again only the part of the world that has changed', () => {
  const [cache, world, camera] = [new WorldCache(), new LandscapeSwitcher(), new PerspectiveCamera()];
  const scene = new Scene().add(world);
  const drawn = new Set();
  const gl = {
    getDrawingBufferSize: (size) => size.set(1280, 720),
    setRenderTarget() {},
    setClearColor() {},
    render: (root) => root.traverseVisible(({ renderOrder }) => drawn.add(renderOrder)),
  };
  const show = (options) => {
    const place = { seed: 'moss', biome: 'desert', detail: DETAILS.low, isTitle: false };
    world.show(place, { layout: TITLE_LAYOUT, platforms: [], ...options });
  };
  const frames = (count) =>
    Array.from({ length: count }, () => {
      drawn.clear();
      world.advance(0.1, true);
      const isFinal = cache.render(gl, scene, camera, world);
      const parts = ['land', 'plateau'].filter((part) => drawn.has(DRAW_ORDER[part]));
      return [...parts, ...(isFinal ? [] : ['again'])].join(' ');
    });

  show();
  expect(frames(3)).toEqual(['land plateau again', 'land plateau', '']);
  camera.position.z += 0.1;
  expect(frames(1), 'a shake').toEqual(['plateau again']);
  camera.position.z = 0;
  expect(frames(1), 'its end').toEqual(['']);
  show({ openGates: [] });
  expect(frames(3), 'gates that shut').toEqual(['plateau again', 'plateau', '']);
  show({ hour: 0.9 });
  expect(frames(3), 'nightfall').toEqual(['land plateau again', 'land plateau', '']);
});
