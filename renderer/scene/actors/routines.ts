/** Set pieces for one body, each a function of the time since it began. They add to a pose, and leave no trace. */
import type { Pose } from '../../models/pose.ts';
import { arch, easeOut, progress, rebound } from '../motion.ts';

/** When, in seconds from its start, the blow of a routine falls. Its effects are timed to these. */
export const BEATS = { merge: 0.36, refit: 0.5, entrance: 0.45, phase: 0.35 };

const ENTRANCE_HEIGHT = 7;
const CHEER_HOP_SECONDS = 0.5;

interface Steps {
  seconds: number;
  perform: (pose: Pose, time: number) => void;
}

const ROUTINES = {
  /** It ducks, then draws itself up and holds the pose. */
  cast: {
    seconds: 0.7,
    perform(pose, time) {
      const raised = hold(time, 0.08, 0.12, 0.45, 0.25);
      pose.stretch += raised * 0.13 - arch(progress(time, 0, 0.12)) * 0.2;
      pose.hop += raised * 0.12;
      pose.apart -= raised * 0.16;
      rear(pose, raised * 0.2);
    },
  },
  /** It crouches for the copies that fly into it, and springs up as the new rank. */
  merge: {
    seconds: 1.25,
    perform(pose, time) {
      const leap = arch(progress(time, BEATS.merge, 0.44));
      pose.stretch += time < BEATS.merge ? (-0.3 * time) / BEATS.merge : leap * 0.2;
      pose.stretch -= rebound(time, BEATS.merge + 0.44, 0.45) * 0.28;
      pose.hop += leap * 0.55;
      pose.apart -= leap * 0.3;
    },
  },
  /** Its parts drift open, and slam shut on the new one. */
  refit: {
    seconds: 1,
    perform(pose, time) {
      const opened = hold(time, 0, 0.3, BEATS.refit - 0.08, 0.08);
      pose.apart -= opened * 0.85;
      pose.hop += opened * 0.15;
      pose.stretch -= rebound(time, BEATS.refit, 0.5) * 0.24;
    },
  },
  /** It falls out of the sky, sinks under its own weight, and rears. */
  entrance: {
    seconds: 1.7,
    perform(pose, time) {
      const fallen = progress(time, 0, BEATS.entrance);
      const roar = hold(time, 0.85, 0.25, 1.35, 0.35);
      pose.hop += (1 - fallen * fallen) * ENTRANCE_HEIGHT;
      pose.stretch += fallen < 1 ? 0.2 : roar * 0.1 - rebound(time, BEATS.entrance, 0.7) * 0.34;
      rear(pose, roar * 0.22);
    },
  },
  /** It hunches, and bursts open. */
  phase: {
    seconds: 1.4,
    perform(pose, time) {
      const burst = hold(time, BEATS.phase, 0.15, 0.95, 0.45);
      pose.stretch += burst * 0.1 - hold(time, 0, BEATS.phase, BEATS.phase, 0.08) * 0.24;
      pose.apart -= burst * 0.38;
      rear(pose, burst * 0.2);
    },
  },
  cheer: {
    seconds: 2 * CHEER_HOP_SECONDS,
    perform(pose, time) {
      const hop = time % CHEER_HOP_SECONDS;
      const leap = arch(progress(hop, 0.12, CHEER_HOP_SECONDS - 0.12));
      pose.hop += leap * 0.3;
      pose.stretch += leap * 0.12 - arch(progress(hop, 0, 0.12)) * 0.2;
    },
  },
} satisfies Record<string, Steps>;

export interface Routine {
  name: keyof typeof ROUTINES;
  at: number;
  /** It is cut short when this is aborted. */
  skip?: AbortSignal;
}

/** Returns whether there is more of it to come. */
export function performRoutine({ name, at, skip }: Routine, pose: Pose, now: number): boolean {
  const steps = ROUTINES[name];
  if (skip?.aborted || now >= at + steps.seconds) return false;
  if (now >= at) steps.perform(pose, now - at);
  return true;
}

/** Rises to 1 from `start`, stays there until `end`, and falls back to 0. */
function hold(time: number, start: number, rising: number, end: number, falling: number): number {
  return easeOut(progress(time, start, rising)) * (1 - progress(time, end, falling) ** 2);
}

function rear(pose: Pose, amount: number): void {
  pose.leanX -= Math.cos(pose.heading) * amount;
  pose.leanZ += Math.sin(pose.heading) * amount;
}
