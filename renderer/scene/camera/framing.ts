/** Fits a box into the part of the window that the HUD leaves free. */
import { Box3, OrthographicCamera, Vector3, type PerspectiveCamera } from 'three';
import type { Insets } from '../../store/interaction.ts';

export type BoardCamera = PerspectiveCamera | OrthographicCamera;

export interface Size {
  width: number;
  height: number;
}

/** How the player has moved the camera from its place. Angles are in radians, and the pan in tiles. */
export interface Orbit {
  yaw: number;
  pitch: number;
  zoom: number;
  panX: number;
  panZ: number;
}

export interface CameraView {
  bounds: Box3;
  insets: Insets;
  orbit: Orbit;
}

/** The whole board's view, which a close one starts from. `turn` is its yaw. */
export interface WideView {
  bounds: Box3;
  insets: Insets;
  size: Size;
  turn: number;
  isIsometric: boolean;
}

/** `distance` is in diagonals of the box: far enough that the back row is nearly as large as the front one. */
const PERSPECTIVE = { yaw: 0, pitch: 0.91, distance: 1.9 };
/** Steeper and from further off, so that a finger can hit a tile of the back row. */
const PHONE = { yaw: 0, pitch: 1, distance: 3.4 };
/** From the south-east, where the beacon stands behind the machines and hides none. */
export const ISOMETRIC = { yaw: Math.PI / 4, pitch: Math.atan(Math.SQRT1_2), distance: 1.7 };
/** A window whose shorter side has fewer pixels than this is a phone's. */
const PHONE_PIXELS = 500;
export const NEAR = 1;
export const FAR = 500;
/** Panels that leave less than this share of the window are ignored so far. */
const LEAST_FREE = 0.3;

const centre = new Vector3();
const corner = new Vector3();
const seen = new Box3();

export function isPhoneSized({ width, height }: Size): boolean {
  return Math.min(width, height) < PHONE_PIXELS;
}

export function frame(camera: BoardCamera, window: Size, { bounds, insets, orbit }: CameraView): void {
  const isFlat = camera instanceof OrthographicCamera;
  const rest = isFlat ? ISOMETRIC : isPhoneSized(window) ? PHONE : PERSPECTIVE;
  const distance = bounds.getSize(corner).length() * rest.distance;
  bounds.getCenter(centre);
  camera.position
    .setFromSphericalCoords(distance, Math.PI / 2 - rest.pitch - orbit.pitch, rest.yaw + orbit.yaw)
    .add(centre);
  camera.lookAt(centre);
  camera.updateMatrixWorld();

  // The box as it falls on the near plane.
  seen.makeEmpty();
  for (let index = 0; index < 8; index++) {
    const { min, max } = bounds;
    corner.set(index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z);
    corner.applyMatrix4(camera.matrixWorldInverse);
    seen.expandByPoint(isFlat ? corner : corner.multiplyScalar(-NEAR / corner.z));
  }
  const freeWidth = Math.max(window.width - insets.left - insets.right, window.width * LEAST_FREE);
  const freeHeight = Math.max(window.height - insets.top - insets.bottom, window.height * LEAST_FREE);
  seen.getSize(corner);
  const perPixel = Math.max(corner.x / freeWidth, corner.y / freeHeight) / orbit.zoom;
  seen.getCenter(corner);
  const left = corner.x - ((window.width + insets.left - insets.right) / 2) * perPixel;
  const top = corner.y + ((window.height + insets.top - insets.bottom) / 2) * perPixel;
  const [right, bottom] = [left + window.width * perPixel, top - window.height * perPixel];

  if (isFlat) camera.projectionMatrix.makeOrthographic(left, right, top, bottom, NEAR, FAR);
  else camera.projectionMatrix.makePerspective(left, right, top, bottom, NEAR, FAR);
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  camera.position.x += orbit.panX;
  camera.position.z += orbit.panZ;
  camera.updateMatrixWorld();
}
