/** What the frame loop measures for the debug overlay. */
import type { WebGLRenderer } from 'three';
import { useSettings } from '../store/settings.ts';
import type { Actor } from './actors/actor.ts';

/** The actors of the last frame that was drawn while the overlay was shown. */
export const drawn: { actors: Actor[] } = { actors: [] };

export interface DrawnFrame {
  at: number;
  /** Since the frame before. Null for the first after a rest. */
  interval: number | null;
  /** Milliseconds of JavaScript, for posing, painting and handing over to WebGL. */
  script: number;
  calls: number;
  triangles: number;
}

export const KEPT_FRAMES = 120;

/** The latest frames that were drawn while the overlay was shown, the oldest first. */
export const drawnFrames: DrawnFrame[] = [];

export function noteFrame(
  { info }: WebGLRenderer,
  renderer: { actors: Actor[] },
  script: number,
  seconds: number | null,
): void {
  if (!useSettings.getState().debugOverlay) return;
  drawn.actors = renderer.actors;
  const { calls, triangles } = info.render;
  drawnFrames.push({ at: performance.now(), interval: seconds && seconds * 1000, script, calls, triangles });
  if (drawnFrames.length > KEPT_FRAMES) drawnFrames.shift();
}
