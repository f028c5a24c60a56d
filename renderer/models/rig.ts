/** What each vertex needs to know for the shader to move it: its limb's swing, and the part that it comes off with. */
import { Box3, Vector3 } from 'three';
import { VOXELS_PER_TILE } from '../../content/schema/shapes.ts';
import { remembered } from '../../sim/lookup.ts';
import type { Model } from './model.ts';
import type { PaintedSolid } from './skin.ts';

/** How far a foot swings either way, as a share of the leg's height. */
const SWING = 0.6;
/** In voxels from the middle. A solid further out than this comes off with its own side. */
const FLANK = 2.5;

/** The height at which the legs are hung, in voxels. It is 0 without legs. */
const hipOf = remembered(({ faces }: Model) =>
  Math.max(
    0,
    ...faces
      .filter(({ solid }) => isLeg(solid))
      .flatMap(({ corners }) => corners.map(({ point }) => point.y)),
  ),
);

function isLeg({ motion }: PaintedSolid): boolean {
  return motion === 'leg' || motion === 'step';
}

/** The tiles that two steps cover, if the foot on the ground is to stay where it is. It is 0 without legs. */
export function strideOf(model: Model): number {
  return (4 * SWING * hipOf(model)) / VOXELS_PER_TILE;
}

/** How far a vertex swings with the gait, beats with the wings, and is thrown back by a shot. */
export function motionOf(model: Model, { motion }: PaintedSolid, point: Vector3): [number, number, number] {
  const swing = (hipOf(model) - point.y) * SWING;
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

/** Each fitting is a part. So is each leg, wing and flank of the chassis, and its turret. */
function partKeyOf(solid: PaintedSolid): string {
  const { from, to, fitting, turret } = solid;
  const sideOn = (axis: 0 | 2) => {
    const middle = (from[axis] + to[axis]) / 2;
    return Math.abs(middle) > FLANK ? Math.sign(middle) : 0;
  };
  if (fitting !== undefined) return `fitting ${fitting} ${sideOn(2)}`;
  return `chassis ${turret} ${isLeg(solid)} ${sideOn(0)} ${sideOn(2)}`;
}

const partBoundsOf = remembered(({ faces }: Model) => {
  const bounds = new Map<string, Box3>();
  for (const { solid, corners } of faces) {
    const key = partKeyOf(solid);
    const box = bounds.get(key) ?? new Box3();
    for (const { point } of corners) box.expandByPoint(point);
    bounds.set(key, box);
  }
  return bounds;
});

/** The middle of the part that a solid belongs to, and how far that part is off the ground. In voxels. */
export function partOf(model: Model, solid: PaintedSolid): [number, number, number, number] {
  // A part that is wholly buried has nothing but its outline.
  const box =
    partBoundsOf(model).get(partKeyOf(solid)) ?? new Box3().expandByPoint(new Vector3(...solid.from));
  return [...box.getCenter(new Vector3()).toArray(), box.min.y];
}
