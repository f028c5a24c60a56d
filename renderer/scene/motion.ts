/** Curves for things that move. Each one ends exactly, so that a screen can come to rest. */
import { clamp } from '../../sim/measures.ts';

export const TURN = Math.PI * 2;

/** Closes in on a goal. `effort` is a rate times the seconds elapsed, so the frame rate does not matter. */
export function approach(value: number, goal: number, effort: number, nearEnough = 0.004): number {
  const left = (goal - value) * Math.exp(-effort);
  return Math.abs(left) < nearEnough ? goal : goal - left;
}

/** As `approach`, for an angle, by the shorter way round. */
export function swivel(angle: number, goal: number, effort: number): number {
  return approach(angle + Math.round((goal - angle) / TURN) * TURN, goal, effort);
}

/** From 0 at `start` to 1 after `seconds`. */
export function progress(now: number, start: number, seconds: number): number {
  return clamp((now - start) / seconds, 0, 1);
}

/** 1 at `start`, fading to 0 over `seconds`; and 0 before it. */
export function afterglow(now: number, start: number, seconds: number): number {
  return now < start ? 0 : 1 - progress(now, start, seconds);
}

export function easeOut(t: number): number {
  return 1 - (1 - t) * (1 - t) * (1 - t);
}

/** Up from 0 to 1 and back, as a thrown thing flies. */
export function arch(t: number): number {
  return 4 * t * (1 - t);
}

/** What is knocked at `start`: it swings out to about 1, back past 0, and is at rest after `seconds`. */
export function rebound(now: number, start: number, seconds: number): number {
  if (now <= start || now >= start + seconds) return 0;
  const t = (now - start) / seconds;
  return Math.sin(t ** 0.6 * TURN) * (1 - t) * 1.1;
}

/** Between 0 and 1, `perSecond` times a second. */
export function pulse(now: number, perSecond: number): number {
  return 0.5 + 0.5 * Math.cos(now * perSecond * TURN);
}

/** A number from 0 to 1 that looks random and is always the same for the same two. */
export function scatter(seed: number, index: number): number {
  const noise = Math.sin(seed * 12.9898 + index * 78.233) * 43758.5453;
  return noise - Math.floor(noise);
}
