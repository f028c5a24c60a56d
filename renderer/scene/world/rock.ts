import { Color, Vector3 } from 'three';
import { at } from '../../../sim/lookup.ts';
import { AIR } from '../../../sim/world/materials.ts';
import { insetAt } from '../../../sim/world/outline.ts';
import { waveAt, type Terrain } from '../../../sim/world/terrain.ts';
import type { Corner, Surface } from './Surface.ts';
import { meshVolume } from './voxelMesh.ts';

/** The stone under a block of tiles. `x` and `z` are the centre of its north-west tile. */
export interface Rock {
  x: number;
  z: number;
  width: number;
  depth: number;
  top: number;
  /** How many bands deep it goes, and for how many of them its walls stay sheer. */
  layers: number;
  sheer: number;
  /** By tile, from the north-west one. No crag cuts into the wall round a hole. */
  isHollow?: (x: number, z: number) => boolean;
  /** By tile too. The stone draws in from open air as it does from the block's edge. */
  isAir?: (x: number, z: number) => boolean;
  /** No camera looks at it from the north, so the back of its keel is left out. */
  isSeenFromFront?: boolean;
}

const CELLS_PER_TILE = 2;
const LAYER_HEIGHT = 0.3;
/** Cells by which each layer under the sheer walls draws in. */
const SLOPE = 0.42;

export function addRock(surface: Surface, rock: Rock, strata: string[], terrain: Terrain): void {
  const { layers, sheer, isHollow, isAir, isSeenFromFront } = rock;
  const width = rock.width * CELLS_PER_TILE;
  const depth = rock.depth * CELLS_PER_TILE;
  const paints = strata.map((colour) => ({ colour: new Color(colour) }));
  const isInside = (x: number, z: number) =>
    x >= 0 && z >= 0 && x < width && z < depth && !isAir?.(x >> 1, z >> 1);
  const insets = Array.from({ length: depth }, (_, z) =>
    Array.from({ length: width }, (__, x) => insetAt(isInside, x, z)),
  );
  const voxelAt = (x: number, y: number, z: number) => {
    const layer = layers - 1 - y;
    const inset = insets[z]?.[x] ?? -1;
    if (inset < 0 || y < 0) return AIR;
    // The turf covers the top, and a hole has walls of its own.
    if (layer < 0) return 1;
    const crag = waveAt(terrain, x + rock.x * 7, z + rock.z * 7, 3.3) * (1.3 + layer * 0.06);
    const isWhole = layer === 0 || (layer < sheer && isHollow?.(x >> 1, z >> 1));
    if (!isWhole && inset < (layer - sheer) * SLOPE + crag) return AIR;
    const band = layer * 0.62 + (layer > 0 ? waveAt(terrain, x, z, 13) * 0.6 + 0.7 : 0);
    return 1 + Math.min(paints.length - 1, Math.floor(band));
  };
  const keelTop = rock.top - sheer * LAYER_HEIGHT;
  const isSeen = (corners: Corner[], normal: Vector3) =>
    !isSeenFromFront || normal.z >= 0 || corners.some(({ point }) => point.y > keelTop);
  meshVolume(
    surface,
    {
      size: new Vector3(width, layers, depth),
      corner: new Vector3(rock.x - 0.5, rock.top - layers * LAYER_HEIGHT, rock.z - 0.5),
      cell: new Vector3(1 / CELLS_PER_TILE, LAYER_HEIGHT, 1 / CELLS_PER_TILE),
      voxelAt,
      paintOf: (voxel) => at(paints, voxel - 1),
    },
    { shading: 'flat', isSeen },
  );
}
