/** The shape of the land: a river valley round the origin, with hills that rise to peaks far from it. */
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import type { Biome } from '../../content/schema/terms.ts';
import { clamp } from '../measures.ts';
import { createStream, nextBits } from '../random.ts';
import { BIOME_RULES, type BiomeRules, type Material } from './materials.ts';

export const WORLD_HEIGHT = 64;
/** Columns lower than this are under water. */
export const WATER_LEVEL = 4;

const HIGHEST_GROUND = WORLD_HEIGHT - 8;
const LOWLAND = WATER_LEVEL + 3;
const PEAK_LINE = 30;
const VALLEY_RADIUS = 55;

export interface Terrain {
  seed: string;
  rules: BiomeRules;
  noise: NoiseFunction2D;
}

export interface Column {
  /** How many voxels of ground it holds. */
  height: number;
  cover: Material;
}

export function createTerrain(seed: string, biome: Biome): Terrain {
  const stream = createStream(seed, 'terrain');
  return { seed, rules: BIOME_RULES[biome], noise: createNoise2D(() => nextBits(stream) / 0x1_0000_0000) };
}

/** From -1 to 1, with features about `wavelength` across. Each wavelength reads another part of the noise. */
export function waveAt({ noise }: Terrain, x: number, z: number, wavelength: number): number {
  return noise(x / wavelength + wavelength * 1.37, z / wavelength - wavelength * 0.71);
}

/** The height of the ground before it is cut into voxels. */
export function elevationAt(terrain: Terrain, x: number, z: number): number {
  const wave = (wavelength: number) => waveAt(terrain, x, z, wavelength);
  const remoteness = clamp((Math.sqrt(x * x + z * z) - VALLEY_RADIUS) / 90, 0, 1);
  const hills = Math.max(0, wave(47) + 0.25) * 7 + wave(17) * 1.1;
  const ridge = 1 - Math.abs(wave(110));
  const mountains = ridge * ridge * ridge * remoteness * (36 + wave(29) * 7);
  const bank = clamp(Math.abs(wave(95) + wave(23) * 0.09) * (4.5 - remoteness * 2.5) - 0.15, 0, 1);
  return WATER_LEVEL - 1.5 + bank * (3.4 + hills + mountains);
}

/** Seen in cells `step` voxels across, high ground is cut into taller terraces too. */
export function columnAt(terrain: Terrain, x: number, z: number, step = 1): Column {
  const { rules } = terrain;
  const level = clamp(Math.floor(elevationAt(terrain, x, z)), 1, HIGHEST_GROUND);
  const height = level > LOWLAND ? level - ((level - LOWLAND) % (rules.terrace + step - 1)) : level;
  if (height <= WATER_LEVEL) return { height, cover: rules.shore };
  if (height >= PEAK_LINE) return { height, cover: rules.peak };
  return { height, cover: waveAt(terrain, x, z, 31) > 0.35 ? rules.patch : rules.cover };
}
