/** A fixed camera over a board in a panel, and how to lay elements on the ground that it sees. */
import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Point } from '../../kit/notices.ts';
import { frame, type CameraView, type Size } from './framing.ts';

/** An element's side before it is laid on a tile. */
export const TILE_PIXELS = 64;

export function groundView(size: Size, view: CameraView) {
  const camera = new PerspectiveCamera();
  frame(camera, size, view);
  const [halfWidth, halfHeight, perPixel] = [size.width / 2, size.height / 2, 1 / TILE_PIXELS];
  const toPixels = new Matrix4()
    .set(halfWidth, 0, 0, halfWidth, 0, -halfHeight, 0, halfHeight, 0, 0, 1, 0, 0, 0, 0, 1)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse);
  const toGround = new Matrix4().set(perPixel, 0, 0, -0.5, 0, 0, 1, 0, 0, perPixel, 0, -0.5, 0, 0, 0, 1);
  return {
    camera,
    /** For an element whose top left corner is the board's, with `transform-origin: 0 0`. */
    transform: `matrix3d(${toPixels.clone().multiply(toGround).elements.join()})`,
    pointOf: ({ x, z }: Tile): Point => new Vector3(x, 0, z).applyMatrix4(toPixels),
  };
}
