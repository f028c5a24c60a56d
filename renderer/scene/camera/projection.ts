/** Between the window's pixels and the world, through the camera of the last frame that was drawn. */
import { PerspectiveCamera, Raycaster, Vector2, Vector3, type Ray } from 'three';
import type { Point } from '../../kit/notices.ts';
import type { BoardCamera, Size } from './framing.ts';

export const projection: { camera: BoardCamera; size: Size } = {
  camera: new PerspectiveCamera(),
  size: { width: 1, height: 1 },
};

const raycaster = new Raycaster();
const pointer = new Vector2();
const spot = new Vector3();

export function project(x: number, y: number, z: number, out: Point = { x: 0, y: 0 }): Point {
  spot.set(x, y, z).project(projection.camera);
  out.x = ((1 + spot.x) / 2) * projection.size.width;
  out.y = ((1 - spot.y) / 2) * projection.size.height;
  return out;
}

/** The ray is shared, and holds until the next call. */
export function rayThrough({ x, y }: Point): Ray {
  pointer.set((x / projection.size.width) * 2 - 1, 1 - (y / projection.size.height) * 2);
  raycaster.setFromCamera(pointer, projection.camera);
  return raycaster.ray;
}

/** Where a ray that points down passes a height. */
export function atHeight(ray: Ray, y: number): Vector3 {
  return ray.at((y - ray.origin.y) / ray.direction.y, new Vector3());
}

/** How many pixels a tile's width takes at a place on the ground. */
export function pixelsPerTile(x: number, z: number): number {
  const { matrixWorldInverse, projectionMatrix } = projection.camera;
  const depth = -spot.set(x, 0, z).applyMatrix4(matrixWorldInverse).z;
  const scale = (projectionMatrix.elements[0] * projection.size.width) / 2;
  return projection.camera instanceof PerspectiveCamera ? scale / depth : scale;
}

/** A step along the ground, away from the camera. */
export function awayFromCamera(): { x: number; z: number } {
  const { x, z } = projection.camera.getWorldDirection(spot).setY(0).normalize();
  return { x, z };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
