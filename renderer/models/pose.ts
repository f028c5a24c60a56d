import type { Vector3 } from 'three';
import type { Model } from './model.ts';

export const INK = 0x141824;

/** How one model stands in one frame. Angles turn about y, and 0 looks east. */
export interface Pose {
  x: number;
  /** The ground under it. */
  y: number;
  z: number;
  /** Above the ground, in a drop, a jump or a drag. A flyer's own altitude comes on top. */
  lift: number;
  heading: number;
  /** Where the turret looks, in the world and not relative to the heading. */
  aim: number;
  recoil: number;
  /** In cycles of two steps. */
  gait: number;
  /** From 0, standing, to 1, walking. */
  stride: number;
  /** How far its top is tipped east and south, as a share of its height. */
  leanX: number;
  leanZ: number;
  /** Above 0 it is drawn up tall, and below 0 squashed. */
  stretch: number;
  /** On top of `lift`, for the length of a routine. */
  hop: number;
  /** Its parts are thrown from 0 to 1, where they lie on the ground, and shrink away from 1 to 2. Below 0 they drift open. */
  apart: number;
  flash: number;
  flashColour: number;
  /** How much darker it is than its paint. */
  tarnish: number;
  scale: number;
  /** From 0, whole, to 1, grey and collapsed. */
  wreck: number;
  ghost: boolean;
  /** A machine of the second team wears that team's colour, whatever its paint. */
  isRival: boolean;
  /** The colour of its outline, in sRGB. */
  outline: number;
  /** Whatever stands before it, it shows through. */
  showsThrough: boolean;
}

export function createPose(): Pose {
  return {
    x: 0,
    y: 0,
    z: 0,
    lift: 0,
    heading: 0,
    aim: 0,
    recoil: 0,
    gait: 0,
    stride: 0,
    leanX: 0,
    leanZ: 0,
    stretch: 0,
    hop: 0,
    apart: 0,
    flash: 0,
    flashColour: 0xffffff,
    tarnish: 0,
    scale: 1,
    wreck: 0,
    ghost: false,
    isRival: false,
    outline: INK,
    showsThrough: false,
  };
}

export function headingAlong(dx: number, dz: number): number {
  return Math.atan2(-dz, dx);
}

/** Where shots leave the model, in the world. */
export function muzzleOf({ muzzle, hasTurret }: Model, pose: Pose, out: Vector3): Vector3 {
  const angle = hasTurret ? pose.aim : pose.heading;
  const cos = Math.cos(angle) * pose.scale;
  const sin = Math.sin(angle) * pose.scale;
  return out.set(
    pose.x + muzzle.x * cos + muzzle.z * sin,
    pose.y + pose.lift + muzzle.y * pose.scale,
    pose.z - muzzle.x * sin + muzzle.z * cos,
  );
}
