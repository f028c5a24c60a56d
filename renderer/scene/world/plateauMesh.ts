/** Everything still about a plateau, as one surface: turf, cliffs, obstacles, perches and what grows on it. */
import { scenery, type BiomeLook } from '../../../assets/scenery.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import { squareAt, SYMBOLS, type Plateau } from '../../../sim/board/plateau.ts';
import { DIRECTIONS, FACINGS, type Tile } from '../../../sim/board/tile.ts';
import { at } from '../../../sim/lookup.ts';
import { below, chance, createStream, type Stream } from '../../../sim/random.ts';
import type { Carving } from '../../../sim/world/carving.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import { createTerrain } from '../../../sim/world/terrain.ts';
import { colourOf } from './chunkMesh.ts';
import { addProp } from './props.ts';
import { addRock } from './rock.ts';
import { Surface } from './Surface.ts';
import { addTiles, hasTop, TURF_DEPTH } from './tiles.ts';

/** Growth keeps to a tile's corners, clear of whatever stands on it. */
const GROWTH_OFFSET = 0.34;

export function plateauSurface(
  carving: Pick<Carving, 'plateau' | 'materials'>,
  seed: string,
  biome: Biome,
  growthPercent: number,
  isSeenFromFront = true,
): Surface {
  const { plateau } = carving;
  const look = scenery.biomes[biome];
  const terrain = createTerrain(seed, biome);
  const surface = new Surface();
  const isHollow = (x: number, z: number) => squareAt(plateau, x, z) === 'hole';
  const isAir = (x: number, z: number) => squareAt(plateau, x, z) === 'air';
  addTiles(surface, carving, colourOf(terrain.rules.cover), look);
  addRock(
    surface,
    { ...plateau, x: 0, z: 0, top: -TURF_DEPTH, layers: 19, sheer: 5, isHollow, isAir, isSeenFromFront },
    look.strata,
    terrain,
  );
  for (const tile of tilesWithinOutline(plateau)) {
    // A stream for each tile, so that earthworks on one leave the others as they were.
    const stream = createStream(seed, `props/${tile.x}/${tile.z}`);
    dressSquare(surface, plateau, tile, look, growthPercent, stream);
    dressRim(surface, plateau, tile, look, stream);
  }
  return surface;
}

function dressSquare(
  surface: Surface,
  plateau: Plateau,
  tile: Tile,
  look: BiomeLook,
  growth: number,
  stream: Stream,
) {
  const square = squareAt(plateau, tile.x, tile.z);
  const turns = below(stream, 4) / 4;
  if (square === 'obstacle')
    addProp(surface, `obstacle-${1 + below(stream, 2)}`, look.palette, { ...tile, turns });
  if (square === 'perch') addProp(surface, 'perch', scenery.landmarks.perch, tile);
  // Nothing grows on terrain, which has a look of its own.
  if (plateau.rows[tile.z]?.[tile.x] !== SYMBOLS.ground || !chance(stream, growth)) return;
  const aside = () => (below(stream, 2) * 2 - 1) * (GROWTH_OFFSET - below(stream, 12) / 100);
  const id = at(look.growth, below(stream, look.growth.length));
  addProp(surface, id, look.palette, { x: tile.x + aside(), z: tile.z + aside(), turns });
}

function dressRim(surface: Surface, plateau: Plateau, tile: Tile, look: BiomeLook, stream: Stream): void {
  if (squareAt(plateau, tile.x, tile.z) === 'hole') return;
  FACINGS.forEach((facing, quarter) => {
    const side = DIRECTIONS[facing];
    if (hasTop(plateau, tile.x + side.x, tile.z + side.z)) return;
    const beside = squareAt(plateau, tile.x + side.x, tile.z + side.z);
    // An outline has a much longer rim than a rectangle, and no more triangles to spend on it.
    const percent = beside === 'air' ? 20 : 45;
    for (const id of ['roots', 'overhang'].filter(() => chance(stream, percent))) {
      const along = (below(stream, 60) - 30) / 100;
      addProp(surface, id, look.palette, {
        x: tile.x + side.x / 2 + side.z * along,
        z: tile.z + side.z / 2 + side.x * along,
        turns: -quarter / 4,
        scale: (beside === 'hole' ? 0.5 : 0.8) + below(stream, 40) / 100,
      });
    }
  });
}
