/** Cuts a plateau out of the world, and puts it back. */
import { tilesOf, type Plateau } from '../board/plateau.ts';
import { FACINGS, neighbour, type Tile } from '../board/tile.ts';
import type { Chunk } from './chunk.ts';
import { AIR, type Material } from './materials.ts';
import { insetAt, isWithinOutline, tilesWithinOutline } from './outline.ts';
import { columnAt, WATER_LEVEL, WORLD_HEIGHT, type Terrain } from './terrain.ts';
import { TREE_CELL, treeIn } from './trees.ts';
import { chunkAt, setVoxel, voxelAt, type World } from './world.ts';

interface Voxel extends Tile {
  y: number;
}

export interface Carving {
  plateau: Plateau;
  /** Where in the world tile (0, 0) was, and the level of the plateau's top. */
  origin: Voxel;
  /** By tile index. */
  materials: Material[];
  /** The chunks that were hollowed, and any whose wall the hollow lays bare. */
  changed: Chunk[];
  taken: (Voxel & { voxel: number })[];
}

/** How far the hollow goes under the plateau's top, in its middle. */
const KEEL_DEPTH = 4;
const SITE_SPACING = 2;
/** Against a voxel of unevenness: a plateau is seldom cut from a river. */
const WET_PENALTY = 4;

/** Takes the driest and most level site whose middle is within `radius` of `around` each way. */
export function carvePlateau(world: World, plateau: Plateau, around: Tile, radius: number): Carving {
  const corner = findSite(world.terrain, plateau, around, radius);
  const columnUnder = ({ x, z }: Tile) => columnAt(world.terrain, corner.x + x, corner.z + z);
  const heights = tilesWithinOutline(plateau).map((tile) => columnUnder(tile).height);
  const origin = { ...corner, y: Math.max(WATER_LEVEL, ...heights) };
  const taken: Carving['taken'] = [];
  for (const { x, y, z } of [...hollowOf(plateau, origin), ...felledBy(world.terrain, plateau, origin)]) {
    const voxel = voxelAt(world, x, y, z);
    if (voxel === AIR) continue;
    taken.push({ x, y, z, voxel });
    setVoxel(world, x, y, z, AIR);
  }
  const touched = taken.flatMap((voxel) => [voxel, ...FACINGS.map((facing) => neighbour(voxel, facing))]);
  const changed = [...new Set(touched.map(({ x, z }) => chunkAt(world, x, z)))];
  return {
    plateau,
    origin,
    materials: tilesOf(plateau).map((tile) => columnUnder(tile).cover),
    changed,
    taken,
  };
}

/** Gives the land back its voxels, which changes the same chunks again. */
export function removePlateau(world: World, { taken }: Carving): void {
  for (const { x, y, z, voxel } of taken) setVoxel(world, x, y, z, voxel);
}

function findSite(terrain: Terrain, plateau: Plateau, around: Tile, radius: number): Tile {
  const tiles = tilesWithinOutline(plateau);
  const centred = { x: around.x - (plateau.width >> 1), z: around.z - (plateau.depth >> 1) };
  let best = { corner: centred, fault: Infinity };
  for (let dz = -radius; dz <= radius; dz += SITE_SPACING) {
    for (let dx = -radius; dx <= radius; dx += SITE_SPACING) {
      const corner = { x: centred.x + dx, z: centred.z + dz };
      const fault = faultOf(tiles.map(({ x, z }) => columnAt(terrain, corner.x + x, corner.z + z).height));
      if (fault < best.fault) best = { corner, fault };
    }
  }
  return best.corner;
}

function faultOf(heights: number[]): number {
  const top = Math.max(...heights);
  return heights.reduce((sum, height) => sum + top - height + (height <= WATER_LEVEL ? WET_PENALTY : 0), 0);
}

/** A bowl that deepens away from the rim, and all that stands above it. */
function* hollowOf(plateau: Plateau, origin: Voxel): Generator<Voxel> {
  const isInside = (x: number, z: number) => isWithinOutline(plateau, x, z);
  for (const { x, z } of tilesWithinOutline(plateau)) {
    const inset = insetAt(isInside, x, z);
    const floor = Math.max(1, origin.y - Math.min(KEEL_DEPTH, 2 + inset));
    for (let y = floor; y < WORLD_HEIGHT; y++) yield { x: origin.x + x, y, z: origin.z + z };
  }
}

/** Trees at the rim go whole, so that no crown is left hanging in the air. */
function* felledBy(terrain: Terrain, plateau: Plateau, origin: Voxel): Generator<Voxel> {
  const cellOf = (value: number) => Math.floor(value / TREE_CELL) * TREE_CELL;
  for (let z = cellOf(origin.z); z < origin.z + plateau.depth; z += TREE_CELL)
    for (let x = cellOf(origin.x); x < origin.x + plateau.width; x += TREE_CELL)
      yield* treeIn(terrain, x, z).filter((voxel) => voxel.y >= columnAt(terrain, voxel.x, voxel.z).height);
}
