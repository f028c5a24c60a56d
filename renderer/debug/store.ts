import type { WebGLRenderer } from 'three';
import { create } from 'zustand';

export const useDebug = create(() => ({ shown: false }));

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

export function noteFrame({ info }: WebGLRenderer, script: number, seconds: number | null): void {
  if (!useDebug.getState().shown) return;
  const { calls, triangles } = info.render;
  drawnFrames.push({ at: performance.now(), interval: seconds && seconds * 1000, script, calls, triangles });
  if (drawnFrames.length > KEPT_FRAMES) drawnFrames.shift();
}
