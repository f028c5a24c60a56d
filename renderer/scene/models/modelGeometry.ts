import { Float32BufferAttribute, InstancedBufferGeometry, type Vector3 } from 'three';
import type { Model } from './model.ts';
import { isLit, type PaintedSolid, type SkinFace } from './skin.ts';

/** The triangles of a convex polygon whose corners start at `first`. */
export function fan(first: number, corners: number): number[] {
  return Array.from({ length: corners - 2 }, (_, index) => [
    first,
    first + index + 1,
    first + index + 2,
  ]).flat();
}

export function trianglesOf(faces: SkinFace[]): number {
  return faces.reduce((sum, { corners }) => sum + corners.length - 2, 0);
}

/** Each vertex carries how it moves, so that the shader can animate a whole model in one draw. The ink comes last. */
export function geometryOf(model: Model): InstancedBufferGeometry {
  const legs = model.faces.filter(({ solid }) => solid.motion === 'leg' || solid.motion === 'step');
  const hip = Math.max(1, ...legs.flatMap(({ corners }) => corners.map(({ point }) => point.y)));
  const faces = [...model.faces, ...model.ink];
  const ink = new Set(model.ink.map(({ solid }) => solid));
  const vertices = faces.flatMap((face) => face.corners.map((corner) => ({ ...face, ...corner })));
  const geometry = new InstancedBufferGeometry();
  const attribute = (name: string, size: number, of: (vertex: (typeof vertices)[number]) => number[]) =>
    geometry.setAttribute(name, new Float32BufferAttribute(vertices.flatMap(of), size));

  attribute('position', 3, ({ point }) => point.toArray());
  attribute('normal', 3, ({ normal }) => normal.toArray());
  attribute('paint', 4, ({ solid, openness }) => [
    ...solid.colour.clone().multiplyScalar(openness),
    ink.has(solid) ? -1 : Number(isLit(solid)),
  ]);
  attribute('motion', 4, ({ solid, point }) => [...motionOf(solid, point, hip), Number(solid.turret)]);
  attribute('rotor', 4, ({ solid: { from, to, motion } }) => [
    (from[0] + to[0]) / 2,
    (from[2] + to[2]) / 2,
    Number(motion === 'spin'),
    model.grain,
  ]);
  let first = 0;
  return geometry.setIndex(
    faces.flatMap(({ corners }) => fan((first += corners.length) - corners.length, corners.length)),
  );
}

/** How far a vertex swings with the gait, beats with the wings, and is thrown back by a shot. */
function motionOf({ motion }: PaintedSolid, point: Vector3, hip: number): [number, number, number] {
  const swing = (hip - point.y) * 0.45;
  switch (motion) {
    case 'leg':
      return [swing, 0, 0];
    case 'step':
      return [-swing, 0, 0];
    case 'wing':
      return [0, Math.max(0, Math.abs(point.z) - 2) * 0.32, 0];
    case 'kick':
      return [0, 0, 2.2];
    case 'thrust':
      return [0, 0, -4];
    case 'spin':
    case null:
      return [0, 0, 0];
  }
}
