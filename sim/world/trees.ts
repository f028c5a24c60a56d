import { at } from '../lookup.ts';
import { below, chance, createStream, pickOne } from '../random.ts';
import type { Material, TreeKind } from './materials.ts';
import { columnAt, waveAt, type Terrain } from './terrain.ts';

/** The land is cut into cells with at most one tree each, which stays inside its cell. */
export const TREE_CELL = 4;

/** Voxels from the ground up: a material, its reach from the trunk, and its first and last level. */
type Tier = readonly [
  material: Material,
  reach: 'trunk' | 'cross' | 'square' | 'arms',
  from: number,
  to: number,
];

const crowned = (crown: Material): Tier[] => [
  ['wood', 'trunk', 0, 0],
  [crown, 'square', 1, 2],
  [crown, 'cross', 3, 3],
];

const TIERS: Record<TreeKind, Tier[]> = {
  broadleaf: crowned('leaves'),
  flowering: crowned('blossom'),
  pine: [
    ['wood', 'trunk', 0, 0],
    ['needles', 'square', 1, 1],
    ['needles', 'cross', 2, 3],
    ['needles', 'trunk', 4, 5],
  ],
  cactus: [
    ['cactus', 'trunk', 0, 3],
    ['cactus', 'arms', 1, 1],
  ],
  snag: [
    ['basalt', 'trunk', 0, 3],
    ['basalt', 'arms', 0, 0],
  ],
};

const REACHES = {
  trunk: () => false,
  cross: (dx: number, dz: number) => dx * dz === 0,
  square: () => true,
  arms: (_dx: number, dz: number) => dz === 0,
};

export interface TreeVoxel {
  x: number;
  y: number;
  z: number;
  material: Material;
}

export function isWood(terrain: Terrain, x: number, z: number): boolean {
  return waveAt(terrain, x, z, 37) > 0.25;
}

export function isFertile({ rules }: Terrain, cover: Material): boolean {
  return cover === rules.cover || cover === rules.patch;
}

/** The voxels of the tree in the cell whose least corner is (x, z). Most cells have none. */
export function treeIn(terrain: Terrain, cellX: number, cellZ: number): TreeVoxel[] {
  const { rules } = terrain;
  const stream = createStream(terrain.seed, `tree/${cellX}/${cellZ}`);

  const kind = pickOne(stream, rules.trees);
  if (!kind || !chance(stream, isWood(terrain, cellX, cellZ) ? rules.treePercent : rules.treePercent / 12))
    return [];
  const x = cellX + 1 + below(stream, TREE_CELL - 2);
  const z = cellZ + 1 + below(stream, TREE_CELL - 2);
  const { height, cover } = columnAt(terrain, x, z);
  if (!isFertile(terrain, cover)) return [];
  const stilt = below(stream, 2);
  const trunk: Tier = [at(TIERS[kind], 0)[0], 'trunk', -stilt, -1];
  return [trunk, ...TIERS[kind]].flatMap((tier) => voxelsOf(tier, x, height + stilt, z));
}

function voxelsOf([material, reach, from, to]: Tier, x: number, ground: number, z: number): TreeVoxel[] {
  const voxels: TreeVoxel[] = [];
  for (let y = ground + from; y <= ground + to; y++)
    for (const dx of [-1, 0, 1])
      for (const dz of [-1, 0, 1])
        if ((dx === 0 && dz === 0) || REACHES[reach](dx, dz))
          voxels.push({ x: x + dx, y, z: z + dz, material });
  return voxels;
}
