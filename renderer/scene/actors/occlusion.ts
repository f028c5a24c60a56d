/** Which machines may be hidden from the camera. Only those pay for a second draw, as a silhouette. */
import { Ray, Vector3, type Vector3Like } from 'three';
import type { Layout } from '../../../sim/board/layout.ts';
import { topAt } from '../world/heights.ts';
import { bodyOf } from './actor.ts';
import type { Fighter } from './fighter.ts';

/** In tiles: how near the line from a machine to the camera something must come to hide much of it. */
const MARGIN = 0.05;
/** A gate or a beacon, as a ball. */
const LANDMARK = { height: 1, radius: 0.9 };
/** In tiles toward the camera. */
const STEP_IN_FRONT = 0.6;

const sight = new Ray();
const centre = new Vector3();

export function markCovered(
  fighters: Fighter[],
  { plateau, gates, beacons }: Layout,
  eye: Vector3Like,
): void {
  const landmarks = [...gates, ...beacons];
  for (const machine of fighters) {
    const { pose } = machine;
    pose.showsThrough = false;
    if (machine.unit.look.kind !== 'machine' || machine.unit.wreck || !machine.isPresent) continue;
    bodyOf(machine, sight.origin);
    const { x, z } = sight.direction.copy(eye).sub(sight.origin).normalize();
    const crosses = (ball: Vector3, radius: number) => sight.distanceToPoint(ball) < radius + MARGIN;
    const hides = (other: Fighter) => {
      const { reach, height, altitude } = other.model;
      const size = Math.max(reach, (height - altitude) / 2) * other.pose.scale;
      return other !== machine && crosses(bodyOf(other, centre), size);
    };
    const step = STEP_IN_FRONT / Math.hypot(x, z);
    const wall = topAt(plateau, Math.round(pose.x + x * step), Math.round(pose.z + z * step));
    pose.showsThrough =
      wall > sight.origin.y + MARGIN * 4 ||
      fighters.some(hides) ||
      landmarks.some((tile) => crosses(centre.set(tile.x, LANDMARK.height, tile.z), LANDMARK.radius));
  }
}
