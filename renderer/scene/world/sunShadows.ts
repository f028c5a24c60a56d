import { DirectionalLight, Group, Mesh, ShadowMaterial, Color, Vector3 } from 'three';
import { tilesOf, type Plateau } from '../../../sim/board/plateau.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { topAt } from './heights.ts';
import { tilesOfPlatform, type Platform } from './platforms.ts';
import { Surface } from './Surface.ts';
import { addTop, hasTop } from './tiles.ts';

/** Over what lies flat on a tile, and under the overlays. */
const CATCHER_HEIGHT = 0.013;
/** Tiles round the plateau that the shadow map also covers: the platforms, and what flies over them. */
const MARGIN = 4.5;
const SUN_DISTANCE = 30;

/** All light is baked or done by the models themselves, so the sun only casts shadows, onto a clear mesh over the tiles. */
export function createSunShadows(plateau: Plateau, platforms: Platform[], mapSize: number) {
  const surface = new Surface();
  const solid = tilesOf(plateau).filter(({ x, z }) => hasTop(plateau, x, z));
  for (const tile of [
    ...solid,
    ...platforms.filter(({ kind }) => kind !== 'sidePen').flatMap(tilesOfPlatform),
  ])
    addTop(surface, tile, topAt(plateau, tile.x, tile.z) + CATCHER_HEIGHT, new Color());
  const shadowCatcher = new Mesh(
    surface.toGeometry(),
    new ShadowMaterial({ color: '#14204a', opacity: 0.36, depthWrite: false }),
  );
  shadowCatcher.geometry.computeVertexNormals();
  shadowCatcher.receiveShadow = true;
  shadowCatcher.renderOrder = DRAW_ORDER.shadows;

  const sun = new DirectionalLight();
  const middle = new Vector3(plateau.width / 2, 0, plateau.depth / 2);
  const reach = middle.length() + MARGIN;
  sun.target.position.copy(middle);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(mapSize);
  sun.shadow.normalBias = 0.03;
  sun.shadow.radius = 2.2;
  Object.assign(sun.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    far: SUN_DISTANCE * 2,
  });
  return {
    group: new Group().add(shadowCatcher, sun, sun.target),
    castFrom: (direction: Vector3) => void sun.position.copy(middle).addScaledVector(direction, SUN_DISTANCE),
  };
}
