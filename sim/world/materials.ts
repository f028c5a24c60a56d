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
  coverDepth: number;
  /** The layers under the cover, which repeat downward. */
  strata: readonly Material[];
  liquid: Material;
  /** High ground rises in steps of this many voxels. */
  terrace: number;
  trees: readonly TreeKind[];
  /** The chance of a tree in each cell of a wood. */
  treePercent: number;
  /** What a wood is from far away, if it is dense enough to be seen. */
  canopy: Material | null;
}

export const BIOME_RULES: Record<Biome, BiomeRules> = {
  meadow: {
    cover: 'grass',
    patch: 'moss',
    shore: 'sand',
    peak: 'rock',
    coverDepth: 2,
    strata: ['rock'],
    liquid: 'water',
    terrace: 2,
    trees: ['broadleaf', 'broadleaf', 'broadleaf', 'broadleaf', 'pine', 'pine', 'flowering'],
    treePercent: 70,
    canopy: 'leaves',
  },
  desert: {
    cover: 'sand',
    patch: 'dune',
    shore: 'grass',
    peak: 'clay',
    coverDepth: 1,
    strata: ['clay', 'dune', 'clay', 'soil'],
    liquid: 'water',
    terrace: 4,
    trees: ['cactus'],
    treePercent: 35,
    canopy: null,
  },
  snow: {
    cover: 'snow',
    patch: 'frost',
    shore: 'frost',
    peak: 'snow',
    coverDepth: 2,
    strata: ['rock'],
    liquid: 'ice',
    terrace: 3,
    trees: ['pine'],
    treePercent: 75,
    canopy: 'needles',
  },
  ash: {
    cover: 'ash',
    patch: 'scoria',
    shore: 'basalt',
    peak: 'basalt',
    coverDepth: 1,
    strata: ['basalt', 'basalt', 'scoria'],
    liquid: 'lava',
    terrace: 3,
    trees: ['snag'],
    treePercent: 45,
    canopy: null,
  },
};
