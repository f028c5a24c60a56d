import type { Quality } from '../../store/settings.ts';
import type { Shading } from './voxelMesh.ts';

export interface Detail {
  landShading: Shading;
  /** The percentage of ground tiles with something growing on them. */
  growth: number;
  /** Texels across the sun's shadow map, or 0 for no shadows. */
  shadowMap: number;
  /** The share of the weather's flakes that is drawn. */
  weather: number;
  idleMotion: boolean;
}

export const DETAILS: Record<Quality, Detail> = {
  low: { landShading: 'flat', growth: 25, shadowMap: 0, weather: 0, idleMotion: false },
  medium: { landShading: 'occluded', growth: 40, shadowMap: 1024, weather: 0.6, idleMotion: true },
  high: { landShading: 'shadowed', growth: 50, shadowMap: 2048, weather: 1, idleMotion: true },
};
