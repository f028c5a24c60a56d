/** Paints a model without WebGL, so that a shop full of cards takes nothing from the scene's context. */
import { Box3, Color, Matrix4, Vector3 } from 'three';
import { at } from '../../sim/lookup.ts';
import type { Model } from './model.ts';
import { isLit, type SkinFace } from './skin.ts';
import { lightOn } from './sunlight.ts';

/** From the front, a little to the right and above. */
const EYE = new Vector3(0.8, 0.55, 1);
const UP = new Vector3(0, 1, 0);
const VIEW = new Matrix4().lookAt(EYE, new Vector3(), UP).invert();
/** Turns the model's front toward the sun for the picture. */
const LIGHT_TURN = -1.05;
const MARGIN = 0.05;
const OUTLINE = [12, 15, 22, 255];
/** A drop in depth of this many voxels is drawn as an edge. */
const EDGE_DEPTH = 2.2;

interface Canvas {
  size: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
  /** In voxels, toward the eye. */
  depths: Float32Array;
}

interface Corner {
  point: Vector3;
  openness: number;
}

/** RGBA rows of a square picture, clear round the model. */
export function portraitPixels(model: Model, size: number): Uint8ClampedArray<ArrayBuffer> {
  const canvas = {
    size,
    pixels: new Uint8ClampedArray(size * size * 4),
    depths: new Float32Array(size * size).fill(-Infinity),
  };
  const project = projectionOf(model, size);
  for (const face of model.faces.filter(({ normal }) => normal.dot(EYE) > 0)) {
    const colour = colourOf(face);
    const corners = face.corners.map(({ point, openness }) => ({ point: project(point), openness }));
    for (let index = 2; index < corners.length; index++)
      fillTriangle(canvas, at(corners, 0), at(corners, index - 1), at(corners, index), colour);
  }
  outline(canvas);
  return canvas.pixels;
}

function projectionOf(model: Model, size: number): (point: Vector3) => Vector3 {
  const seen = (point: Vector3) => point.clone().applyMatrix4(VIEW);
  const bounds = new Box3().setFromPoints(
    model.faces.flatMap(({ corners }) => corners.map(({ point }) => seen(point))),
  );
  const middle = bounds.getCenter(new Vector3());
  const extent = bounds.getSize(new Vector3());
  const scale = (size * (1 - 2 * MARGIN)) / Math.max(extent.x, extent.y);
  return (point) => {
    const { x, y, z } = seen(point).sub(middle);
    return new Vector3(size / 2 + x * scale, size / 2 - y * scale, z);
  };
}

function colourOf({ solid, normal }: SkinFace): Color {
  const light = isLit(solid)
    ? new Color().setScalar(0.85 + 0.25 * normal.y + 0.1 * normal.z)
    : lightOn(normal.clone().applyAxisAngle(UP, LIGHT_TURN), new Color()).multiplyScalar(1.2);
  return light.multiply(solid.colour).convertLinearToSRGB().multiplyScalar(255);
}

function fillTriangle(
  { size, pixels, depths }: Canvas,
  a: Corner,
  b: Corner,
  c: Corner,
  colour: Color,
): void {
  const [p, q, r] = [a.point, b.point, c.point];
  const area = (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const [left, right] = [Math.floor(Math.min(p.x, q.x, r.x)), Math.max(p.x, q.x, r.x)];
  const bottom = Math.max(p.y, q.y, r.y);
  for (let y = Math.floor(Math.min(p.y, q.y, r.y)); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const u = ((q.x - x) * (r.y - y) - (q.y - y) * (r.x - x)) / area;
      const v = ((r.x - x) * (p.y - y) - (r.y - y) * (p.x - x)) / area;
      const w = 1 - u - v;
      const index = y * size + x;
      const depth = u * p.z + v * q.z + w * r.z;
      if (!(Math.min(u, v, w) >= -1e-6) || depth < (depths[index] ?? Infinity)) continue;
      // The square root stands in for taking the occlusion from linear light to sRGB.
      const shade = Math.sqrt(u * a.openness + v * b.openness + w * c.openness);
      depths[index] = depth;
      pixels[index * 4] = colour.r * shade;
      pixels[index * 4 + 1] = colour.g * shade;
      pixels[index * 4 + 2] = colour.b * shade;
      pixels[index * 4 + 3] = 255;
    }
  }
}

/** A dark line round the model, and a softer one wherever a part stands in front of another. */
function outline({ size, pixels, depths }: Canvas): void {
  const reach = Math.ceil(size / 128);
  const down = reach * size;
  const depthAt = (index: number) => depths[index] ?? -Infinity;
  for (let index = down; index < depths.length - down; index++) {
    const depth = depthAt(index);
    const nearest = Math.max(
      depthAt(index - reach),
      depthAt(index + reach),
      depthAt(index - down),
      depthAt(index + down),
    );
    if (!(nearest - depth > EDGE_DEPTH)) continue;
    if (depth === -Infinity) pixels.set(OUTLINE, index * 4);
    else
      for (let channel = index * 4; channel < index * 4 + 3; channel++)
        pixels[channel] = at(pixels, channel) * 0.6;
  }
}
