/** How the mouse and fingers move the camera. */
import type { Point } from '../../kit/notices.ts';
import { atHeight, distance, rayThrough } from './projection.ts';
import { nudgeCamera, useOrbit } from './orbit.ts';

const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.0012;

/** While the whole board is in view, a slip of the hand must not drag it off. */
export function isZoomedIn(): boolean {
  return useOrbit.getState().orbit.zoom > 1;
}

export function orbit(from: Point, to: Point): void {
  nudgeCamera({ yaw: (from.x - to.x) * RADIANS_PER_PIXEL, pitch: (to.y - from.y) * RADIANS_PER_PIXEL });
}

export function pan(from: Point, to: Point, share: number): void {
  const { x, z } = atHeight(rayThrough(from), 0).sub(atHeight(rayThrough(to), 0));
  nudgeCamera({ panX: x * share, panZ: z * share });
}

/** One of two fingers has moved: they spread to zoom, twist to orbit, and slide to pan. */
export function pinch(still: Point, from: Point, to: Point): void {
  const angleOf = ({ x, y }: Point) => Math.atan2(y - still.y, x - still.x);
  nudgeCamera({
    zoom: (distance(still, to) + 1) / (distance(still, from) + 1),
    yaw: Math.sin(angleOf(to) - angleOf(from)),
  });
  pan(from, to, 0.5);
}

export function onWheel(event: WheelEvent): void {
  event.preventDefault();
  nudgeCamera({ zoom: Math.exp(-event.deltaY * ZOOM_PER_PIXEL) });
}
