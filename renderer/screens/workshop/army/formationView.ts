/** The camera over the start zone, and how to lay the tiles' buttons on the ground that it sees. */
import { Box3, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Layout } from '../../../../sim/board/layout.ts';
import { createPlateau } from '../../../../sim/board/plateau.ts';
import type { Tile } from '../../../../sim/board/tile.ts';
import { START_ZONE } from '../../../../sim/workshop/army.ts';
import type { Point } from '../../../kit/notices.ts';
import { frame, type Size } from '../../../scene/camera/framing.ts';
import { AT_REST } from '../../../scene/camera/orbit.ts';

/** A button's side before it is laid on the ground. */
export const TILE_PIXELS = 64;
/** Steeper than in battle, so that a machine hides little of the tile behind it. */
const ORBIT = { ...AT_REST, pitch: 0.16 };
const INSETS = { top: 8, right: 30, bottom: 14, left: 8 };

export const ZONE_LAYOUT: Layout = {
  plateau: createPlateau(
    'formation',
    Array.from({ length: START_ZONE.depth }, () => '.'.repeat(START_ZONE.width)),
  ),
  zones: [{ seat: 0, from: 0, to: START_ZONE.width - 1, mirrored: false }],
  beacons: [],
  gates: [],
};

export function formationView(size: Size) {
  const camera = new PerspectiveCamera();
  const bounds = new Box3(
    new Vector3(-0.5, 0, -0.5),
    new Vector3(START_ZONE.width - 0.5, 0.8, START_ZONE.depth - 0.5),
  );
  frame(camera, size, { bounds, insets: INSETS, orbit: ORBIT });
  const [halfWidth, halfHeight, perPixel] = [size.width / 2, size.height / 2, 1 / TILE_PIXELS];
  const toPixels = new Matrix4()
    .set(halfWidth, 0, 0, halfWidth, 0, -halfHeight, 0, halfHeight, 0, 0, 1, 0, 0, 0, 0, 1)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse);
  const toGround = new Matrix4().set(perPixel, 0, 0, -0.5, 0, 0, 1, 0, 0, perPixel, 0, -0.5, 0, 0, 0, 1);
  return {
    camera,
    /** For an element whose top left corner is the zone's, with `transform-origin: 0 0`. */
    transform: `matrix3d(${toPixels.clone().multiply(toGround).elements.join()})`,
    pointOf: ({ x, z }: Tile): Point => new Vector3(x, 0, z).applyMatrix4(toPixels),
  };
}
