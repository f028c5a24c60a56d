import { Plane, Vector3 } from 'three';
import { isUpright, type Solid } from '../../content/schema/solids.ts';
import { at } from '../../sim/lookup.ts';

/** A flat, convex polygon, anticlockwise from outside. */
export interface Face {
  corners: Vector3[];
  plane: Plane;
}

const CHAMFER = 0.5;
const SQUARE = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
const OCTAGON = SQUARE.flatMap(([u, v]) => {
  const pair = [
    [u, v * CHAMFER],
    [u * CHAMFER, v],
  ] as const;
  return u === v ? pair : pair.toReversed();
});

export function facesOf(solid: Solid): Face[] {
  const from = new Vector3(...solid.from);
  const to = new Vector3(...solid.to);
  const along = to.clone().sub(from).normalize();
  const across = isUpright(solid)
    ? new Vector3(0, 0, 1).projectOnPlane(along).normalize()
    : new Vector3(-along.z, 0, along.x).normalize();
  const through = along.clone().cross(across);
  const ringAt = (centre: Vector3, widthShare: number, thicknessShare: number) =>
    (solid.round ? OCTAGON : SQUARE).map(([u, v]) =>
      centre
        .clone()
        .addScaledVector(across, (u * solid.width * widthShare) / 2)
        .addScaledVector(through, (v * solid.thickness * thicknessShare) / 2),
    );
  const near = ringAt(from, 1, 1);
  const far = ringAt(to, ...solid.taper);
  const sides = near.map((corner, index) => {
    const next = (index + 1) % near.length;
    return [corner, at(near, next), at(far, next), at(far, index)];
  });
  return [near.toReversed(), far, ...sides].flatMap(faceThrough);
}

/** Corners that a taper has brought together count once, and a face with no area is no face. */
function faceThrough(points: Vector3[]): Face[] {
  const corners = points.filter(
    (point, index) => point.distanceToSquared(at(points, (index + 1) % points.length)) > 1e-8,
  );
  const [a, b, c] = corners;
  if (!a || !b || !c) return [];
  const plane = new Plane().setFromCoplanarPoints(a, b, c);
  return plane.normal.lengthSq() > 0.5 ? [{ corners, plane }] : [];
}

export function encloses(faces: Face[], point: Vector3, slack: number): boolean {
  return faces.every(({ plane }) => plane.distanceToPoint(point) <= slack);
}
