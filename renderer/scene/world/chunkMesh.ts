import { Color, Vector3 } from 'three';
import { scenery } from '../../../assets/scenery.ts';
import { at } from '../../../sim/lookup.ts';
import { cellIndex, CHUNK_SIZE, type Chunk } from '../../../sim/world/chunk.ts';
import { AIR, MATERIALS, type Material } from '../../../sim/world/materials.ts';
import type { Sheen, Surface } from './Surface.ts';
import { meshVolume, type Meshing } from './voxelMesh.ts';

export function colourOf(material: Material): Color {
  return new Color(scenery.materials[material]);
}

const SHEENS: Partial<Record<Material, Sheen>> = { water: 'ripples', lava: 'glows' };
const PAINTS = MATERIALS.map((material) => ({
  colour: colourOf(material),
  sheen: SHEENS[material] ?? 'matte',
}));

/** `beyond` gives the voxels round the chunk, by their place in the world. */
export function addChunk(
  surface: Surface,
  { x: left, z: top, step, cells }: Chunk,
  meshing: Meshing,
  beyond: (x: number, y: number, z: number) => number,
): void {
  const height = Math.ceil((cells.findLastIndex((voxel) => voxel !== AIR) + 1) / CHUNK_SIZE ** 2);
  const isInside = (x: number, z: number) => x >= 0 && z >= 0 && x < CHUNK_SIZE && z < CHUNK_SIZE;
  meshVolume(
    surface,
    {
      size: new Vector3(CHUNK_SIZE, height, CHUNK_SIZE),
      corner: new Vector3(left, 0, top),
      cell: new Vector3(step, 1, step),
      voxelAt: (x, y, z) =>
        isInside(x, z) ? (cells[cellIndex(x, y, z)] ?? AIR) : beyond(left + x * step, y, top + z * step),
      paintOf: (voxel) => at(PAINTS, voxel),
    },
    meshing,
  );
}
