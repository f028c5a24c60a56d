/** How a unit leaves the field, and how a machine goes down as a wreck and gets up again. */
import type { Tile } from '../../../sim/board/tile.ts';
import type { Model } from '../../models/model.ts';
import type { Pose } from '../../models/pose.ts';
import { approach, easeOut, progress, TURN } from '../motion.ts';

/** `toppled` is the end of a boss or a warden. */
export const EXIT_SECONDS = { destroyed: 0.9, toppled: 2, fell: 0.8, exit: 0.3, lifted: 0.7, leaked: 0.25 };

export interface Exit {
  how: keyof typeof EXIT_SECONDS;
  at: number;
  hole: Tile | null;
  /** It is gone at once when this is aborted. */
  skip?: AbortSignal;
}

/** A teammate's reserve comes down from the sky, and has left its own field for it. */
export const RESERVE_FLIGHT = { seconds: 0.45, height: 9 };
/** A giant shudders for this long before it bursts. A battle stays on screen for a second and a half after its end. */
export const SHUDDER_SECONDS = 0.55;

/** How long parts are in the air. */
const THROW_SECONDS = { destroyed: 0.45, toppled: 0.75, wreck: 0.5 };
const SHRINK_SECONDS = 0.4;
const GATHER_SECONDS = 0.25;
/** Parts that are thrown keep most of their colour, so that it is seen whose they were. */
const SCORCHED = 0.2;

interface Clock {
  now: number;
  elapsed: number;
  isCalm: boolean;
}

export function isOver({ how, at, skip }: Exit, now: number): boolean {
  return now > at + EXIT_SECONDS[how] || skip?.aborted === true;
}

export function leave(pose: Pose, model: Model, { how, at, hole }: Exit, clock: Clock): void {
  const { now, elapsed } = clock;
  const t = progress(now, at, EXIT_SECONDS[how]);
  pose.stride = pose.leanX = pose.leanZ = pose.stretch = pose.hop = pose.recoil = 0;
  pose.scale = 1;
  if (hole) {
    pose.x = approach(pose.x, hole.x, elapsed * 16);
    pose.z = approach(pose.z, hole.z, elapsed * 16);
    pose.lift = -t * t * 3;
    pose.heading = pose.aim += elapsed * 7;
    pose.scale = 1 - t * 0.7;
  } else if (how === 'lifted') {
    pose.lift = t * t * RESERVE_FLIGHT.height;
  } else if (how !== 'destroyed' && how !== 'toppled') {
    pose.wreck = 0;
    pose.scale = 1 - t * t;
  } else if (clock.isCalm) {
    pose.wreck = easeOut(t);
    pose.scale = 1 - t ** 4;
  } else {
    burst(pose, model, how, now - at);
  }
}

function burst(pose: Pose, model: Model, how: 'destroyed' | 'toppled', time: number): void {
  const start = how === 'toppled' ? SHUDDER_SECONDS : 0;
  if (time < start) {
    const strain = time / start;
    pose.leanX = Math.sin(time * 5 * TURN) * 0.1 * strain;
    pose.apart = -0.3 * strain * strain;
    return;
  }
  const thrown = progress(time, start, THROW_SECONDS[how]);
  pose.apart = thrown + progress(time, EXIT_SECONDS[how] - SHRINK_SECONDS, SHRINK_SECONDS);
  pose.wreck = thrown * SCORCHED;
  // Only a whole wreck is drawn on the ground, so a flyer's parts are brought the rest of the way down.
  pose.lift = -model.altitude * (1 - pose.wreck) * thrown * thrown;
}

/** `fallen` is how far its parts have got on their way to the ground, and the new value is returned. They fly back when it is rebuilt. */
export function lieOrRise(pose: Pose, fallen: number, isWreck: boolean, { elapsed, isCalm }: Clock): number {
  const next = isWreck
    ? Math.min(1, fallen + elapsed / THROW_SECONDS.wreck)
    : Math.max(0, fallen - elapsed / GATHER_SECONDS);
  pose.wreck = isWreck ? approach(pose.wreck, 1, elapsed * 8) : 0;
  pose.apart = isCalm ? Number(isWreck) : next;
  return next;
}
