import { Float32BufferAttribute, InstancedBufferGeometry } from 'three';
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
  [...model.faces, ...model.ink].forEach(({ solid, normal: facing, corners }, face) => {
    const { colour, from, to } = solid;
    const light = face < model.faces.length ? Number(isLit(solid)) : -1;
    const ownPart = partOf(model, solid);
    addFan(indices, position.length / 3, corners.length);
    for (const { point, openness } of corners) {
      position.push(point.x, point.y, point.z);
      normal.push(facing.x, facing.y, facing.z);
      paint.push(colour.r * openness, colour.g * openness, colour.b * openness, light);
      motion.push(...motionOf(model, solid, point), Number(solid.turret));
      part.push(...ownPart);
      sash.push(solid.paint === 'accent' || solid.paint === 'trim' ? openness : 0);
      rotor.push((from[0] + to[0]) / 2, (from[2] + to[2]) / 2, Number(solid.motion === 'spin'), model.grain);
    }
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
