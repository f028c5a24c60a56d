/** Models as the game's camera sees them, without WebGL. */
import { Vector3 } from 'three';
import { VOXELS_PER_TILE } from '../../../content/schema/shapes.ts';

const PITCH = 0.91;
const [EYE, UP] = [
  new Vector3(0, Math.sin(PITCH), Math.cos(PITCH)),
  new Vector3(0, Math.cos(PITCH), -Math.sin(PITCH)),
];

/** The nearest face at each pixel that a model covers, by "x y" from its feet. `tile` is a tile's width in pixels. */
export function pixelsOf(model, tile) {
  const pixels = new Map();
  const scale = tile / VOXELS_PER_TILE;
  for (const face of model.faces.filter(({ normal }) => normal.dot(EYE) > 0.001)) {
    const flat = face.corners.map(({ point }) => ({ x: point.x * scale, y: point.dot(UP) * scale }));
    const [xs, ys] = [flat.map(({ x }) => x), flat.map(({ y }) => y)];
    const plane = face.normal.dot(face.corners[0].point);
    for (let y = Math.ceil(Math.min(...ys)); y <= Math.max(...ys); y++) {
      for (let x = Math.ceil(Math.min(...xs)); x <= Math.max(...xs); x++) {
        const sides = flat.map((a, index) => {
          const b = flat[(index + 1) % flat.length];
          return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        });
        if (sides.some((side) => side > 1e-6) && sides.some((side) => side < -1e-6)) continue;
        const depth = (plane - (face.normal.x * x + face.normal.dot(UP) * y) / scale) / face.normal.dot(EYE);
        if (!(pixels.get(`${x} ${y}`)?.depth > depth)) pixels.set(`${x} ${y}`, { x, y, depth, face });
      }
    }
  }
  return pixels;
}

/** The share of the pixels that either covers which both cover: 1 for one outline. */
export function likeness(a, b) {
  const shared = [...a.keys()].filter((pixel) => b.has(pixel)).length;
  return shared / (a.size + b.size - shared);
}
