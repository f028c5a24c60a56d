/** A patch of another biome in a world. */
import type { Biome } from '../../content/schema/terms.ts';
import type { Tile } from '../board/tile.ts';
import { cellIndex, generateChunk, type Chunk } from './chunk.ts';
import { AIR } from './materials.ts';
import { createTerrain, waveAt, WORLD_HEIGHT } from './terrain.ts';
import { TREE_CELL } from './trees.ts';
import { chunkAt, type World } from './world.ts';

/** The land keeps its shape there, and gets that biome's ground and trees. Returns the chunks that changed. */
export function layPatch(world: World, biome: Biome, middle: Tile, radius: number): Chunk[] {
  const terrain = createTerrain(world.terrain.seed, biome);
  const replacements = new Map<Chunk, Chunk>();
  // By whole cells, so that no tree is cut in two.
  const firstOf = (value: number) => Math.floor((value - radius) / TREE_CELL) * TREE_CELL;
  for (let z = firstOf(middle.z); z < middle.z + radius; z += TREE_CELL) {
    for (let x = firstOf(middle.x); x < middle.x + radius; x += TREE_CELL) {
      const [dx, dz] = [x + TREE_CELL / 2 - middle.x, z + TREE_CELL / 2 - middle.z];
      const reach = radius * (0.9 + 0.1 * waveAt(terrain, x, z, 11));
      if (dx * dx + dz * dz > reach * reach) continue;
      const chunk = chunkAt(world, x, z);
      const replacement = replacements.get(chunk) ?? generateChunk(terrain, chunk.x, chunk.z);
      replacements.set(chunk, replacement);
      copyCell(replacement, chunk, x - chunk.x, z - chunk.z);
    }
  }
  return [...replacements.keys()];
}

function copyCell(from: Chunk, to: Chunk, left: number, top: number): void {
  for (let y = 0; y < WORLD_HEIGHT; y++)
    for (let z = top; z < top + TREE_CELL; z++)
      for (let x = left; x < left + TREE_CELL; x++)
        to.cells[cellIndex(x, y, z)] = from.cells[cellIndex(x, y, z)] ?? AIR;
}
