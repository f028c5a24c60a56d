import { at } from '../lookup.ts';
import { voxelOf } from './materials.ts';
import { columnAt, WATER_LEVEL, WORLD_HEIGHT, type Terrain } from './terrain.ts';
import { TREE_CELL, treeIn } from './trees.ts';

export const CHUNK_SIZE = 32;

/** A block of the world, `CHUNK_SIZE` cells each way and as high as the world. */
export interface Chunk {
  /** Its least corner. */
  x: number;
  z: number;
  /** How many voxels across each cell is: 1 nearby, and more in the far distance. */
  step: number;
  /** By `cellIndex`. */
  cells: Uint8Array;
}

const STRATUM_DEPTH = 2;

export function cellIndex(x: number, y: number, z: number): number {
  return (y * CHUNK_SIZE + z) * CHUNK_SIZE + x;
}

export function generateChunk(terrain: Terrain, x: number, z: number, step = 1): Chunk {
  const chunk = { x, z, step, cells: new Uint8Array(CHUNK_SIZE * CHUNK_SIZE * WORLD_HEIGHT) };
  layGround(terrain, chunk);
  plantTrees(terrain, chunk);
  return chunk;
}

function layGround(terrain: Terrain, { x: left, z: top, step, cells }: Chunk): void {
  const strata = terrain.rules.strata.map(voxelOf);
  const liquid = voxelOf(terrain.rules.liquid);
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let x = 0; x < CHUNK_SIZE; x++) {
      const { height, cover } = columnAt(terrain, left + x * step, top + z * step);
      for (let y = 0; y < height - 1; y++)
        cells[cellIndex(x, y, z)] = at(strata, Math.floor(y / STRATUM_DEPTH) % strata.length);
      cells[cellIndex(x, height - 1, z)] = voxelOf(cover);
      for (let y = height; y < WATER_LEVEL; y++) cells[cellIndex(x, y, z)] = liquid;
    }
  }
}

/** A coarse chunk keeps the voxels that lie on its grid, so its woods stand where the fine ones do. */
function plantTrees(terrain: Terrain, { x: left, z: top, step, cells }: Chunk): void {
  for (let cellZ = top; cellZ < top + CHUNK_SIZE * step; cellZ += TREE_CELL) {
    for (let cellX = left; cellX < left + CHUNK_SIZE * step; cellX += TREE_CELL) {
      for (const { x, y, z, material } of treeIn(terrain, cellX, cellZ)) {
        if ((x - left) % step === 0 && (z - top) % step === 0)
          cells[cellIndex((x - left) / step, y, (z - top) / step)] ||= voxelOf(material);
      }
    }
  }
}
