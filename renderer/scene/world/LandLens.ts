import { Matrix4, Vector3, Vector4, type Camera, type Object3D } from 'three';

/** Where the land behind a board is seen from, in its own voxels. The view is to the north. */
export const VISTA_EYE = new Vector3(0, 44, 76);
/** Tangents of half the view's height and of half its greatest width. */
const HALF_VIEW = { up: 0.36, across: 0.72 };
/** The most that the view reaches to either side for each voxel ahead, with its sway. */
export const VISTA_SPREAD = 0.82;
/** How far down the screen the horizon lies. */
const HORIZON = 0.25;
/** The most that it reaches down for each voxel ahead. */
export const VISTA_DIP = 0.57;
/** In radians: how far the view turns with the player's camera. */
const SWAY = 0.06;
/** The vista's depth is squeezed in behind all else. */
const DEPTH = { farthest: 0.9999, span: 0.002 };

const HOLLOW = new Vector3(0, 8, 0);
const vista = new Matrix4();
const turn = new Matrix4();
const point = new Vector4();
const facing = new Vector3();

/**
 * The board's camera looks too steeply down to see a horizon. So the land has a lens of its own, which starts as that
 * camera and lifts its gaze as the plateau rises. Both work from the land's own coordinates.
 */
export class LandLens {
  readonly uniforms = {
    toLand: { value: new Matrix4() },
    toClip: { value: new Matrix4() },
    eye: { value: new Vector3() },
  };
  /** From 0, the camera's own view, to 1, the vista. */
  lifted = 0;

  aim(camera: Camera, land: Object3D): void {
    const { toLand, toClip, eye } = this.uniforms;
    toLand.value.copy(land.matrixWorld).invert();
    toClip.value
      .multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
      .multiply(land.matrixWorld);
    eye.value
      .setFromMatrixPosition(camera.matrixWorld)
      .applyMatrix4(toLand.value)
      .lerp(VISTA_EYE, this.lifted);
    if (this.lifted === 0) return;

    const own = weighted(toClip.value, 1 - this.lifted).elements;
    weighted(vistaFor(camera), this.lifted).elements.forEach(
      (value, index) => (own[index] = (own[index] ?? 0) + value),
    );
    for (const column of [0, 4, 8, 12]) own[column + 2] = (own[column + 3] ?? 0) * DEPTH.farthest;
    own[14] -= DEPTH.span;
  }
}

/** The same view, scaled so that the hollow's w is `weight`. Two such views can be added. */
function weighted(view: Matrix4, weight: number): Matrix4 {
  return view.multiplyScalar(weight / point.set(HOLLOW.x, HOLLOW.y, HOLLOW.z, 1).applyMatrix4(view).w);
}

function vistaFor(camera: Camera): Matrix4 {
  const { elements } = camera.projectionMatrix;
  const aspect = Math.abs(elements[5] / elements[0]);
  const up = Math.min(HALF_VIEW.up, HALF_VIEW.across / aspect);
  const { x, z } = camera.getWorldDirection(facing);
  // None from the front, and none from the side, as on an upright phone.
  const sway = SWAY * Math.sin(2 * Math.atan2(-x, -z));
  return vista
    .makePerspective(-up * aspect, up * aspect, 2 * up * HORIZON, 2 * up * (HORIZON - 1), 1, 2)
    .multiply(turn.makeRotationY(sway).setPosition(VISTA_EYE).invert());
}
