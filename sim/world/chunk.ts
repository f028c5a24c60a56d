import { at } from '../lookup.ts';
import { voxelOf } from './materials.ts';
import { columnAt, WATER_LEVEL, WORLD_HEIGHT, type Terrain } from './terrain.ts';
import { isFertile, isWood, TREE_CELL, treeIn } from './trees.ts';

export const CHUNK_SIZE = 40;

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
const CANOPY_DEPTH = 2;

export function cellIndex(x: number, y: number, z: number): number {
  return (y * CHUNK_SIZE + z) * CHUNK_SIZE + x;
}

export function generateChunk(terrain: Terrain, x: number, z: number, step = 1): Chunk {
  const chunk = { x, z, step, cells: new Uint8Array(CHUNK_SIZE * CHUNK_SIZE * WORLD_HEIGHT) };
  layGround(terrain, chunk);
  if (step === 1) plantTrees(terrain, chunk);
  else spreadCanopy(terrain, chunk);
  return chunk;
}

function layGround(terrain: Terrain, { x: left, z: top, step, cells }: Chunk): void {
  const strata = terrain.rules.strata.map(voxelOf);
  const liquid = voxelOf(terrain.rules.liquid);
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let x = 0; x < CHUNK_SIZE; x++) {
      const { height, cover } = columnAt(terrain, left + x * step, top + z * step, step);
      for (let y = 0; y < height; y++) {
        const stratum = at(strata, Math.floor(y / STRATUM_DEPTH) % strata.length);
        cells[cellIndex(x, y, z)] = y < height - terrain.rules.coverDepth ? stratum : voxelOf(cover);
      }
      for (let y = height; y < WATER_LEVEL; y++) cells[cellIndex(x, y, z)] = liquid;
    }
  }
}

function plantTrees(terrain: Terrain, { x: left, z: top, cells }: Chunk): void {
  for (let cellZ = top; cellZ < top + CHUNK_SIZE; cellZ += TREE_CELL)
    for (let cellX = left; cellX < left + CHUNK_SIZE; cellX += TREE_CELL)
      for (const { x, y, z, material } of treeIn(terrain, cellX, cellZ))
        cells[cellIndex(x - left, y, z - top)] ||= voxelOf(material);
}

/** From far away a wood is only its canopy. */
function spreadCanopy(terrain: Terrain, { x: left, z: top, step, cells }: Chunk): void {
  const { canopy } = terrain.rules;
  if (!canopy) return;
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let x = 0; x < CHUNK_SIZE; x++) {
      const [worldX, worldZ] = [left + x * step, top + z * step];
      const { height, cover } = columnAt(terrain, worldX, worldZ, step);
      if (!isFertile(terrain, cover) || !isWood(terrain, worldX, worldZ)) continue;
      for (let y = height; y < height + CANOPY_DEPTH; y++) cells[cellIndex(x, y, z)] = voxelOf(canopy);
    }
  }
}
