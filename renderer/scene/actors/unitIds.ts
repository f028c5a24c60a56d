/** Draws the scene again with each unit as its id, and counts the pixels. It is loaded only by `window.board.visibility`. */
import { WebGLRenderer, WebGLRenderTarget, type Object3D } from 'three';
import { ALL_IDS, NO_IDS } from '../../models/modelMaterial.ts';
import { projection } from '../camera/projection.ts';
import type { ModelBatch } from './ModelBatch.ts';

/** Pixels of a unit's body, without its outline. */
export interface Visibility {
  /** With nothing else in the scene. */
  whole: number;
  seen: number;
  silhouette: number;
}

/** Of the window's pixels, each way. */
const RESOLUTION = 0.5;

let renderer: WebGLRenderer | undefined;

/** `ids` count from 1, in the order in which the batch was given its models. Only what has depth can hide one. */
export function measureVisibility(scene: Object3D, models: ModelBatch, ids: number[]): Visibility[] {
  const gl = (renderer ??= new WebGLRenderer());
  const { camera, size } = projection;
  const [width, height] = [Math.round(size.width * RESOLUTION), Math.round(size.height * RESOLUTION)];
  const target = new WebGLRenderTarget(width, height);
  const pixels = new Uint8Array(width * height * 4);
  const draw = (shownId: number) => {
    models.shownId = shownId;
    gl.render(models, camera);
    gl.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  };
  const count = (id: number, isSilhouette: boolean) => {
    let found = 0;
    for (let at = 0; at < pixels.length; at += 4)
      if (pixels[at] === id && pixels[at + 1] === 0 && (pixels[at + 2] !== 0) === isSilhouette) found++;
    return found;
  };

  gl.autoClear = false;
  gl.setRenderTarget(target);
  // Of all but the models, only the depth is kept.
  gl.clear();
  models.visible = false;
  gl.render(scene, camera);
  models.visible = true;
  gl.setClearColor(0);
  gl.clearColor();
  draw(ALL_IDS);
  const shown = ids.map((id) => ({ id, seen: count(id, false), silhouette: count(id, true) }));
  const measured = shown.map(({ id, seen, silhouette }) => {
    gl.clear();
    draw(id);
    return { whole: count(id, false), seen, silhouette };
  });
  models.shownId = NO_IDS;
  target.dispose();
  return measured;
}
