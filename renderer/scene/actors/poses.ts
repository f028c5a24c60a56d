/** What a fighter's body does once it has been placed: it walks, winds up, strikes, recoils and staggers. */
import { clamp } from '../../../sim/measures.ts';
import type { Weapon } from '../../../sim/blueprint/kit.ts';
import type { UnitFrame } from '../../../sim/battle/view/frame.ts';
import type { Model } from '../../models/model.ts';
import type { Pose } from '../../models/pose.ts';
import { strideOf } from '../../models/rig.ts';
import { afterglow, approach, easeOut, progress, rebound } from '../motion.ts';
import { performRoutine, type Routine } from './routines.ts';

/** What lately befell a fighter, and what is about to. Times are on the effects' clock. */
export interface Motion {
  /** Where it was placed in the frame before. */
  x: number;
  z: number;
  firedAt: number;
  /** When it is expected to strike next. */
  dueAt: number;
  /** From 0 to 1: how far it has drawn back for that. */
  windUp: number;
  /** From 0 to 1. A slow weapon is a heavy one, and moves the whole body. */
  heft: number;
  /** It throws itself at its target instead of recoiling. */
  lunges: boolean;
  /** `x` and `z` are how far the blow tips it. */
  stagger: { at: number; x: number; z: number };
  routine: Routine | null;
}

interface Body {
  pose: Pose;
  model: Model;
  unit: UnitFrame;
  motion: Motion;
}

interface Clock {
  now: number;
  elapsed: number;
  /** Motion is reduced. */
  isCalm: boolean;
}

/** In tiles for each turn of the gait, on wheels, tracks or wings. */
const ROLLING_STRIDE = 0.8;
/** In cycles a second. Quicker legs would be a blur, so they slip instead. */
const FASTEST_GAIT = 4.5;
const WALKING_LEAN = 0.07;
const WIND_UP_SECONDS = 0.35;
/** A strike that is this late is no longer waited for. */
const OVERDUE_SECONDS = 0.25;
/** A weapon that takes this long between strikes has the most heft. */
const HEAVY_SECONDS = 1.6;
const LUNGE = { tiles: 0.24, drawnBack: 0.08, outSeconds: 0.06, backSeconds: 0.3 };
const REBOUND_SECONDS = 0.5;
const MOST_STAGGER = 0.42;

export function createMotion(x: number, z: number): Motion {
  return {
    x,
    z,
    firedAt: -Infinity,
    dueAt: -Infinity,
    windUp: 0,
    heft: 0.5,
    lunges: false,
    stagger: { at: -Infinity, x: 0, z: 0 },
    routine: null,
  };
}

/** Frames come too late to wind up by, so the next strike is expected in the rhythm of the last two. */
export function noteStrike(motion: Motion, weapon: Weapon | undefined, lunges: boolean, now: number): void {
  const interval = weapon?.interval ?? 1;
  motion.dueAt = now + Math.min(now - motion.firedAt, interval);
  motion.firedAt = now;
  motion.heft = clamp(interval / HEAVY_SECONDS, 0.2, 1);
  motion.lunges = lunges;
  motion.windUp = 0;
}

/** Tips it away from `source`. `force` is from 0 to 1, and a lighter blow does not cut a heavier one short. */
export function noteBlow({ pose, motion }: Body, source: Pose, force: number, at: number): void {
  const { stagger } = motion;
  const tip = force * MOST_STAGGER;
  if (tip < Math.hypot(stagger.x, stagger.z) * (1 - progress(at, stagger.at, REBOUND_SECONDS))) return;
  const away = Math.atan2(pose.z - source.z, pose.x - source.x);
  motion.stagger = { at, x: Math.cos(away) * tip, z: Math.sin(away) * tip };
}

export function animate(body: Body, clock: Clock): void {
  const { pose, motion } = body;
  step(body, clock);
  pose.leanX = pose.leanZ = pose.stretch = pose.hop = 0;
  pose.recoil = motion.lunges ? 0 : afterglow(clock.now, motion.firedAt, 0.2);
  if (motion.lunges) lunge(body, clock);
  if (clock.isCalm || body.unit.wreck) return;
  lean(pose, pose.heading, pose.stride * WALKING_LEAN);
  strike(body, clock);
  const reeling = rebound(clock.now, motion.stagger.at, REBOUND_SECONDS);
  pose.leanX += motion.stagger.x * reeling;
  pose.leanZ += motion.stagger.z * reeling;
  if (motion.routine && !performRoutine(motion.routine, pose, clock.now)) motion.routine = null;
}

/** The legs keep pace with the ground that has really been covered. */
function step({ pose, model, motion }: Body, { elapsed }: Clock): void {
  const covered = Math.hypot(pose.x - motion.x, pose.z - motion.z);
  motion.x = pose.x;
  motion.z = pose.z;
  if (covered === 0) return;
  const stride = (strideOf(model) || ROLLING_STRIDE) * pose.scale;
  pose.gait += Math.min(covered / stride, elapsed * FASTEST_GAIT);
}

function lunge({ pose, motion: { firedAt, windUp } }: Body, { now }: Clock): void {
  const out = progress(now, firedAt, LUNGE.outSeconds);
  const back = easeOut(progress(now, firedAt + LUNGE.outSeconds, LUNGE.backSeconds));
  const reach = (out - back) * LUNGE.tiles - windUp * LUNGE.drawnBack;
  pose.x += Math.cos(pose.aim) * reach;
  pose.z -= Math.sin(pose.aim) * reach;
}

/** A brawler rears back and falls on its target. A gunner crouches into its shot and is rocked back by it. */
function strike({ pose, unit, motion }: Body, { now, elapsed }: Clock): void {
  const { dueAt, heft } = motion;
  const isExpected = unit.target !== 0 && now < dueAt + OVERDUE_SECONDS;
  const drawn = isExpected ? progress(now, dueAt - WIND_UP_SECONDS, WIND_UP_SECONDS) : 0;
  motion.windUp = approach(motion.windUp, drawn, elapsed * 18);
  const after = rebound(now, motion.firedAt, REBOUND_SECONDS) * heft;
  const before = motion.windUp * heft;
  lean(pose, pose.aim, motion.lunges ? after * 0.45 - before * 0.36 : before * 0.1 - after * 0.26);
  pose.stretch += motion.lunges ? before * 0.12 - after * 0.14 : after * 0.05 - before * 0.13;
}

function lean(pose: Pose, toward: number, amount: number): void {
  if (amount === 0) return;
  pose.leanX += Math.cos(toward) * amount;
  pose.leanZ -= Math.sin(toward) * amount;
}
