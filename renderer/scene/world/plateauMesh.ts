/** Everything still about a plateau, as one surface: turf, cliffs, obstacles, perches and what grows on it. */
import { Color } from 'three';
import { obstacles, scenery, type BiomeLook } from '../../../assets/scenery.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import { squareAt, SYMBOLS, type Plateau } from '../../../sim/board/plateau.ts';
import { DIRECTIONS, FACINGS, type Tile } from '../../../sim/board/tile.ts';
import { at } from '../../../sim/lookup.ts';
import { below, chance, createStream, type Stream } from '../../../sim/random.ts';
import type { Carving } from '../../../sim/world/carving.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import { createTerrain } from '../../../sim/world/terrain.ts';
import { addCliffs } from './cliffs.ts';
import { isOutside, isPit } from './gaps.ts';
import type { Glow } from './glows.ts';
import { topAt } from './heights.ts';
import { addProp } from './props.ts';
import { rimOf } from './rim.ts';
import { addRock } from './rock.ts';
import { Surface } from './Surface.ts';
import { addTiles, hasTop, TURF_DEPTH } from './tiles.ts';

/** Growth keeps to a tile's corners, clear of whatever stands on it. */
const GROWTH_OFFSET = 0.34;
/** An obstacle's outline is this near to its stone, so that only units have a black one. */
const INK_FADE = 0.36;
const SHADE = { colour: '#141c38', strength: 0.5, radius: 0.72, y: 0.014 };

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
  const isHollow = (x: number, z: number) => isPit(plateau, x, z);
  const isAir = (x: number, z: number) => isOutside(plateau, x, z);
  addTiles(surface, carving, look);
  addCliffs(surface, plateau, rimOf(plateau, seed, look), seed, look);
  addRock(
    surface,
    {
      ...plateau,
      x: 0,
      z: 0,
      top: -TURF_DEPTH,
      layers: isSeenFromFront ? 12 : 19,
      sheer: 5,
      isHollow,
      isAir,
      isSeenFromFront,
    },
    look.strata,
    terrain,
  );
  for (const tile of tilesWithinOutline(plateau)) {
    // A stream for each tile, so that earthworks on one leave the others as they were.
    const stream = createStream(seed, `props/${tile.x}/${tile.z}`);
    if (squareAt(plateau, tile.x, tile.z) === 'obstacle') addObstacle(surface, tile, biome);
    dressSquare(surface, plateau, tile, look, growthPercent, stream);
    dressHoles(surface, plateau, tile, look, stream);
  }
  return surface;
}

/** It is never turned, since it keeps its lower side to the camera. Neighbours differ. */
function addObstacle(surface: Surface, tile: Tile, biome: Biome): void {
  const shapes = Object.values(obstacles[biome].shapes);
  addProp(surface, at(shapes, (tile.x * 2 + tile.z) % shapes.length), obstacles[biome].palette, {
    ...tile,
    ink: new Color(scenery.biomes[biome].chasm).lerp(new Color(obstacles[biome].palette.steel), INK_FADE),
  });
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
  if (square === 'perch') addProp(surface, 'perch', scenery.landmarks.perch, tile);
  // Nothing grows on terrain, which has a look of its own.
  if (plateau.rows[tile.z]?.[tile.x] !== SYMBOLS.ground || !chance(stream, growth)) return;
  const aside = () => (below(stream, 2) * 2 - 1) * (GROWTH_OFFSET - below(stream, 12) / 100);
  const id = at(look.growth, below(stream, look.growth.length));
  addProp(surface, id, look.palette, { x: tile.x + aside(), z: tile.z + aside(), turns });
}

/** Roots hang into holes. */
function dressHoles(surface: Surface, plateau: Plateau, tile: Tile, look: BiomeLook, stream: Stream): void {
  if (!hasTop(plateau, tile.x, tile.z)) return;
  FACINGS.forEach((facing, quarter) => {
    const side = DIRECTIONS[facing];
    if (squareAt(plateau, tile.x + side.x, tile.z + side.z) !== 'hole') return;
    for (const id of ['roots', 'overhang'].filter(() => chance(stream, 40))) {
      const along = (below(stream, 60) - 30) / 100;
      addProp(surface, id, look.palette, {
        x: tile.x + side.x / 2 + side.z * along,
        z: tile.z + side.z / 2 + side.x * along,
        turns: -quarter / 4,
        scale: 0.5 + below(stream, 40) / 100,
      });
    }
  });
}

/** The contact shadow of each obstacle and perch. It keeps to its own tile where a neighbour has no ground. */
export function shadesOf(plateau: Plateau): Glow[] {
  return tilesWithinOutline(plateau)
    .filter(({ x, z }) => topAt(plateau, x, z) > 0)
    .map(({ x, z }) => {
      const reach = (dx: number, dz: number) => (hasTop(plateau, x + dx, z + dz) ? SHADE.radius : 0.54);
      const [west, east, north, south] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
      const [radius, length] = [(west + east) / 2, (north + south) / 2];
      return { ...SHADE, form: 'shade', x: x + east - radius, z: z + south - length, radius, length };
    });
}
