import type { Vector3 } from 'three';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { DIRECTIONS, type Facing, type Side, type Tile } from '../../../sim/board/tile.ts';
import type { UnitFrame } from '../../../sim/battle/view/frame.ts';
import type { Subject } from '../../store/interaction.ts';
import type { Model } from '../../models/model.ts';
import { headingAlong, type Pose } from '../../models/pose.ts';

/** A unit or an item as it is drawn. Its pose doubles as the place of its feet. */
export interface Actor {
  subject: Subject;
  side: Side;
  model: Model;
  pose: Pose;
  /** Null for an item. */
  kit: Kit | null;
  /** Null for all that stands still: a piece in prep or on the bench, an enemy in the pen. */
  unit: UnitFrame | null;
  /** The tile that it holds. The Rust holds none in battle. */
  tile: Tile | null;
  /** False while it leaves the field: it has no marker and cannot be picked. */
  isPresent: boolean;
}

export function bodyOf({ model, pose }: Actor, out: Vector3): Vector3 {
  const height = (model.centre - model.altitude * pose.wreck) * pose.scale;
  return out.set(pose.x, pose.y + pose.lift + height, pose.z);
}

export function crownOf({ model, pose }: Actor): number {
  const height = model.height - (model.altitude + (model.height - model.altitude) * 0.4) * pose.wreck;
  return pose.y + pose.lift + height * pose.scale;
}

/** From so steep a camera a large body would hide its legs, so in battle it is tipped away by this share of its height. */
export function tiltOf({ unit }: Actor): number {
  return unit?.look.kind === 'boss' || unit?.look.kind === 'elite' ? 0.32 : 0;
}

export function headingOf(facing: Facing): number {
  return headingAlong(DIRECTIONS[facing].x, DIRECTIONS[facing].z);
}

/** How high something is that set off downward `t` of the way through its drop. */
export function dropHeight(t: number): number {
  return (1 - t * t) * 1.6;
}

export const DROP_SECONDS = 0.26;
