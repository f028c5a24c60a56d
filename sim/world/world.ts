import type { Biome } from '../../content/schema/terms.ts';
import { cellIndex, CHUNK_SIZE, generateChunk, type Chunk } from './chunk.ts';
import { AIR } from './materials.ts';
import { createTerrain, type Terrain } from './terrain.ts';

/** Endless land. A chunk is generated when it is first asked for, and is the same in whatever order that happens. */
export interface World {
  terrain: Terrain;
  chunks: Map<number, Chunk>;
}

export function createWorld(seed: string, biome: Biome): World {
  return { terrain: createTerrain(seed, biome), chunks: new Map() };
}

/** The chunk that holds the column (x, z). Chunks are laid out so that the origin is in the middle of one. */
export function chunkAt(world: World, x: number, z: number): Chunk {
  const column = Math.floor(x / CHUNK_SIZE + 0.5);
  const row = Math.floor(z / CHUNK_SIZE + 0.5);
  const key = row * 0x1_0000 + column;
  const known = world.chunks.get(key);
  if (known) return known;
  const chunk = generateChunk(world.terrain, (column - 0.5) * CHUNK_SIZE, (row - 0.5) * CHUNK_SIZE);
  world.chunks.set(key, chunk);
  return chunk;
}

export function voxelAt(world: World, x: number, y: number, z: number): number {
  const chunk = chunkAt(world, x, z);
  return chunk.cells[cellIndex(x - chunk.x, y, z - chunk.z)] ?? AIR;
}

export function setVoxel(world: World, x: number, y: number, z: number, voxel: number): void {
  const chunk = chunkAt(world, x, z);
  chunk.cells[cellIndex(x - chunk.x, y, z - chunk.z)] = voxel;
}
