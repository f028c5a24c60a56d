import { Color } from 'three';
import { scenery } from '../../../assets/scenery.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Terrain } from '../../../sim/world/terrain.ts';
import { addProp } from './props.ts';
import { addRock } from './rock.ts';
import type { Surface } from './Surface.ts';
import { addTop } from './tiles.ts';

/** A block of tiles beside the board. `x` and `z` are the centre of its north-west tile, and its top is at y = 0. */
export interface Platform {
  kind: 'bench' | 'overflow' | 'pen' | 'sidePen';
  x: number;
  z: number;
  width: number;
  depth: number;
}

/** A side pen lies right beside the board, so its pads are small, and leave a gap. */
const SIDE_PAD_SCALE = 0.78;

export function tilesOfPlatform({ x, z, width, depth }: Platform): Tile[] {
  return Array.from({ length: width * depth }, (_, index) => ({
    x: x + (index % width),
    z: z + Math.floor(index / width),
  }));
}

/** The bench and the overflow row are steel pads, and a side pen rusty ones. The pen is a shard of dead ground, staked out by the Rust. */
export function addPlatform(surface: Surface, platform: Platform, terrain: Terrain): void {
  const { kind, x, z, width, depth } = platform;
  const palette = scenery.landmarks[kind];
  const tiles = tilesOfPlatform(platform);
  if (kind !== 'pen') {
    const scale = kind === 'sidePen' ? SIDE_PAD_SCALE : 1;
    for (const tile of tiles) addProp(surface, 'pad', palette, { ...tile, scale });
    return;
  }
  for (const tile of tiles)
    addTop(surface, tile, 0, new Color((tile.x + tile.z) % 2 ? palette.body : palette.accent));
  const strata = [palette.steel, palette.frame, palette.trim, palette.frame];
  addRock(surface, { ...platform, top: 0, layers: 8, sheer: 4 }, strata, terrain);
  for (const postX of [x - 0.45, x + width - 0.55])
    for (const postZ of [z - 0.45, z + depth - 0.55])
      addProp(surface, 'pen-post', palette, { x: postX, z: postZ });
}
