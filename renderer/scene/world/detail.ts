import type { Quality } from '../../store/settings.ts';
import type { Shading } from './voxelMesh.ts';

export interface Detail {
  landShading: Shading;
  /** The percentage of ground tiles with something growing on them. */
  growth: number;
  /** Texels across the sun's shadow map, or 0 for no shadows. */
  shadowMap: number;
  motes: number;
  idleMotion: boolean;
}

export const DETAILS: Record<Quality, Detail> = {
  low: { landShading: 'flat', growth: 45, shadowMap: 0, motes: 0, idleMotion: false },
  medium: { landShading: 'occluded', growth: 60, shadowMap: 1024, motes: 0, idleMotion: true },
  high: { landShading: 'shadowed', growth: 75, shadowMap: 2048, motes: 140, idleMotion: true },
};
