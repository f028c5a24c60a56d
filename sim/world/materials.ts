import type { Biome } from '../../content/schema/terms.ts';

/** A voxel is the index of its material here. */
export const MATERIALS = [
  'air',
  'grass',
  'moss',
  'soil',
  'sand',
  'dune',
  'clay',
  'snow',
  'frost',
  'ash',
  'scoria',
  'rock',
  'basalt',
  'water',
  'ice',
  'lava',
  'wood',
  'leaves',
  'blossom',
  'needles',
  'cactus',
] as const;
export type Material = (typeof MATERIALS)[number];

export const AIR = 0;

export function voxelOf(material: Material): number {
  return MATERIALS.indexOf(material);
}

export type TreeKind = 'broadleaf' | 'flowering' | 'pine' | 'cactus' | 'snag';

export interface BiomeRules {
  /** What covers the land: mostly, in patches, beside the water, and on the peaks. */
  cover: Material;
  patch: Material;
  shore: Material;
  peak: Material;
  /** The bands under the cover, which repeat downward. */
  strata: readonly Material[];
  liquid: Material;
  /** High ground rises in steps of this many voxels. */
  terrace: number;
  trees: readonly TreeKind[];
  /** The chance of a tree in each cell of a wood. */
  treePercent: number;
}

export const BIOME_RULES: Record<Biome, BiomeRules> = {
  meadow: {
    cover: 'grass',
    patch: 'moss',
    shore: 'sand',
    peak: 'rock',
    strata: ['soil', 'rock', 'rock'],
    liquid: 'water',
    terrace: 2,
    trees: ['broadleaf', 'broadleaf', 'broadleaf', 'pine', 'flowering'],
    treePercent: 70,
  },
  desert: {
    cover: 'sand',
    patch: 'dune',
    shore: 'grass',
    peak: 'clay',
    strata: ['clay', 'dune', 'clay', 'soil'],
    liquid: 'water',
    terrace: 4,
    trees: ['cactus'],
    treePercent: 35,
  },
  snow: {
    cover: 'snow',
    patch: 'frost',
    shore: 'frost',
    peak: 'snow',
    strata: ['rock'],
    liquid: 'ice',
    terrace: 3,
    trees: ['pine'],
    treePercent: 75,
  },
  ash: {
    cover: 'ash',
    patch: 'scoria',
    shore: 'basalt',
    peak: 'basalt',
    strata: ['basalt', 'basalt', 'scoria'],
    liquid: 'lava',
    terrace: 3,
    trees: ['snag'],
    treePercent: 45,
  },
};
