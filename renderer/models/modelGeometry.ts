import { Float32BufferAttribute, InstancedBufferGeometry, Triangle, type Vector3 } from 'three';
import { VOXELS_PER_TILE } from '../../content/schema/shapes.ts';
import { at } from '../../sim/lookup.ts';
import { clamp } from '../../sim/measures.ts';
import type { Model } from './model.ts';
import { motionOf, partOf } from './rig.ts';
import { isLit, type SkinFace } from './skin.ts';

/** Adds the triangles of a convex polygon whose corners start at `first`. */
export function addFan(indices: number[], first: number, corners: number): void {
  for (let corner = first + 2; corner < first + corners; corner++) indices.push(first, corner - 1, corner);
}

export function trianglesOf(faces: SkinFace[]): number {
  return faces.reduce((sum, { corners }) => sum + corners.length - 2, 0);
}

/** In square voxels. */
const FINE_AREA = 3.2;

/** A face that is not missed in a crowd: a small one that gives no light, or one that looks away from the camera above. */
export function isFine({ solid, normal, corners }: SkinFace): boolean {
  const pointAt = (index: number) => at(corners, index).point;
  let area = 0;
  for (let corner = 2; corner < corners.length; corner++)
    area += new Triangle(pointAt(0), pointAt(corner - 1), pointAt(corner)).getArea();
  return normal.y < -0.55 || (area < FINE_AREA && !isLit(solid));
}

function toneAt({ height, altitude, footShade }: Model, { y }: Vector3): number {
  const up = y / VOXELS_PER_TILE / (height - altitude);
  return 1 + footShade * clamp(up * 2 - 1, -1, 0.4);
}

/** Each vertex carries how it moves, so that the shader can animate a whole model in one draw. The ink comes last. */
export function geometryOf(model: Model): InstancedBufferGeometry {
  const position: number[] = [];
  const normal: number[] = [];
  const paint: number[] = [];
  const motion: number[] = [];
  const part: number[] = [];
  const rotor: number[] = [];
  const sash: number[] = [];
  const indices: number[] = [];
  const inkVertices = new Map<Vector3, number>();
  [...model.faces, ...model.ink].forEach(({ solid, normal: facing, corners }, face) => {
    const { colour, from, to } = solid;
    const light = face < model.faces.length ? Number(isLit(solid)) : -1;
    const ownPart = partOf(model, solid);
    const vertices = corners.map(({ point, openness }) => {
      // Ink takes no light, so its faces can share their corners.
      const shared = inkVertices.get(point);
      if (shared !== undefined) return shared;
      const vertex = position.length / 3;
      if (light < 0) inkVertices.set(point, vertex);
      position.push(point.x, point.y, point.z);
      normal.push(facing.x, facing.y, facing.z);
      const tone = openness * (light === 0 ? toneAt(model, point) : 1);
      paint.push(colour.r * tone, colour.g * tone, colour.b * tone, light);
      motion.push(...motionOf(model, solid, point), Number(solid.turret));
      part.push(...ownPart);
      sash.push(solid.paint === 'accent' || solid.paint === 'trim' ? openness : 0);
      rotor.push((from[0] + to[0]) / 2, (from[2] + to[2]) / 2, Number(solid.motion === 'spin'), model.grain);
      return vertex;
    });
    for (let corner = 2; corner < vertices.length; corner++)
      indices.push(at(vertices, 0), at(vertices, corner - 1), at(vertices, corner));
  });
  return new InstancedBufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(position, 3))
    .setAttribute('normal', new Float32BufferAttribute(normal, 3))
    .setAttribute('paint', new Float32BufferAttribute(paint, 4))
    .setAttribute('motion', new Float32BufferAttribute(motion, 4))
    .setAttribute('part', new Float32BufferAttribute(part, 4))
    .setAttribute('rotor', new Float32BufferAttribute(rotor, 4))
    .setAttribute('sash', new Float32BufferAttribute(sash, 1))
    .setIndex(indices);
}

/** A silhouette has no depth of its own, so its faces are in the order of painting: the ink, then from the ground up. */
export function silhouetteOf(model: Model): InstancedBufferGeometry {
  const topOf = ({ corners }: SkinFace) => Math.max(...corners.map(({ point }) => point.y));
  const geometry = geometryOf({ ...model, faces: model.faces.toSorted((a, b) => topOf(a) - topOf(b)) });
  const indices = Array.from(geometry.index?.array ?? []);
  return geometry.setIndex([...indices.splice(trianglesOf(model.faces) * 3), ...indices]);
}
