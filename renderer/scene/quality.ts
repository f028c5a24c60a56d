import type { Quality } from '../store/settings.ts';

interface Allowance {
  /** The most device pixels drawn for one CSS pixel. */
  pixelRatio: number;
  /** What the units may take before they go without outlines. A shadow map draws them all again. */
  triangles: number;
  effects: number;
  /** The share of each effect's particles. */
  density: number;
  /** Without it, a screen on which nothing happens draws no frames. */
  idleMotion: boolean;
}

export const ALLOWANCES: Record<Quality, Allowance> = {
  low: { pixelRatio: 1, triangles: 33_000, effects: 96, density: 0.5, idleMotion: false },
  medium: { pixelRatio: 1.5, triangles: 60_000, effects: 192, density: 0.8, idleMotion: true },
  high: { pixelRatio: 2, triangles: 90_000, effects: 288, density: 1, idleMotion: true },
};

export const CALM_DENSITY = 0.25;
