/** The plateau's top: a checkerboard of turf, and the pits of its holes. */
import { Color, Vector3 } from 'three';
import type { BiomeLook } from '../../../assets/scenery.ts';
import { indexOf, squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import { DIRECTIONS, type Tile } from '../../../sim/board/tile.ts';
import { at } from '../../../sim/lookup.ts';
import type { Carving } from '../../../sim/world/carving.ts';
import { isWithinOutline, tilesWithinOutline } from '../../../sim/world/outline.ts';
import { colourOf } from './chunkMesh.ts';
import { isPit } from './gaps.ts';
import { topAt } from './heights.ts';
import type { Surface } from './Surface.ts';
import { addTerrain, terrainLookAt } from './terrainLooks.ts';

export const TURF_DEPTH = 0.2;

/** A pit's walls show soil and then stone, each band farther gone into the chasm's colour. */
const PIT_BANDS = [0.2, 0.72, 0.86, 0.94, 0.98];
const BAND_HEIGHT = 0.26;
const DARK_TERRAIN = new Color().setScalar(0.8);
/** A tile goes this far from its square's colour to that of the land it was cut from, so that patches never hide the checkerboard. */
const PATCH_SHARE = 0.1;
const BRINK = { width: 0.03, shade: 0.3 };
const UP = new Vector3(0, 1, 0);
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
] as const;

export function addTiles(
  surface: Surface,
  { plateau, materials }: Pick<Carving, 'plateau' | 'materials'>,
  look: BiomeLook,
): void {
  for (const tile of tilesWithinOutline(plateau)) {
    if (squareAt(plateau, tile.x, tile.z) === 'hole') {
      addPit(surface, plateau, tile, look);
      continue;
    }
    const terrain = terrainLookAt(plateau, tile);
    const parity = (tile.x + tile.z) % 2;
    const colour = terrain
      ? new Color(terrain.palette.body)
      : new Color(at(look.ground, parity)).lerp(colourOf(at(materials, indexOf(plateau, tile))), PATCH_SHARE);
    const shade = terrain && parity === 1 ? DARK_TERRAIN : undefined;
    if (shade) colour.multiply(shade);
    if (terrain)
      addTerrain(surface, terrain, { ...tile, shade, turns: ((tile.x * 3 + (tile.z >> 1)) % 2) / 2 });
    addTop(surface, tile, 0, colour, (dx, dz) => opennessAt(plateau, tile, dx, dz));
    for (const side of Object.values(DIRECTIONS)) {
      if (hasTop(plateau, tile.x + side.x, tile.z + side.z)) continue;
      addWall(surface, tile, side, [0, -TURF_DEPTH], [0.62, 0.45], colour);
      if (!terrain) addBrink(surface, tile, side, colour);
    }
  }
}

/** A dark line where the turf ends, which keeps the board apart from a sky of its own colour. */
function addBrink(surface: Surface, { x, z }: Tile, side: Tile, colour: Color): void {
  const corner = (along: number, out: number) => ({
    point: new Vector3(x + side.x * out + side.z * along, -0.002, z + side.z * out - side.x * along),
    openness: BRINK.shade,
  });
  const out = 0.5 + BRINK.width;
  surface.add([corner(-out, 0.5), corner(-out, out), corner(out, out), corner(out, 0.5)], UP, colour);
}

/** False for a hole and for open air. */
export function hasTop(plateau: Plateau, x: number, z: number): boolean {
  return isWithinOutline(plateau, x, z) && squareAt(plateau, x, z) !== 'hole';
}

function addPit(surface: Surface, plateau: Plateau, tile: Tile, { strata, chasm, verge }: BiomeLook): void {
  const floor = new Color(chasm);
  const levelOf = (band: number) => -TURF_DEPTH - band * BAND_HEIGHT;
  addTop(surface, tile, levelOf(PIT_BANDS.length), floor);
  for (const side of Object.values(DIRECTIONS)) {
    const beside = { x: tile.x - side.x, z: tile.z - side.z };
    if (isPit(plateau, beside.x, beside.z)) continue;
    if (!hasTop(plateau, beside.x, beside.z))
      addBrink(surface, tile, { x: -side.x, z: -side.z }, new Color(verge));
    PIT_BANDS.forEach((lost, band) => {
      const colour = new Color(at(strata, band === 0 ? 0 : 2)).lerp(floor, lost);
      addWall(surface, beside, side, [levelOf(band), levelOf(band + 1)], [band > 0 ? 1 : 0.7, 0.7], colour);
    });
  }
}

export function addTop(
  surface: Surface,
  { x, z }: Tile,
  y: number,
  colour: Color,
  openness: (dx: number, dz: number) => number = () => 1,
): void {
  const corners = CORNERS.map(([dx, dz]) => ({
    point: new Vector3(x + dx / 2, y, z + dz / 2),
    openness: openness(dx, dz),
  }));
  surface.add(corners, UP, colour);
}

/** A corner is darker the higher what stands at it, and darkest on the side away from the sun. */
function opennessAt(plateau: Plateau, { x, z }: Tile, dx: number, dz: number): number {
  const [west, south] = [x + Math.min(0, dx), z + Math.max(0, dz)];
  const heights = [
    topAt(plateau, west, south) * 1.6,
    topAt(plateau, west, south - 1),
    topAt(plateau, west + 1, south),
    topAt(plateau, west + 1, south - 1) * 0.6,
  ];
  return 1 - Math.max(...heights) * 0.12;
}

type Pair = readonly [top: number, bottom: number];

function addWall(
  surface: Surface,
  tile: Tile,
  side: Tile,
  levels: Pair,
  openness: Pair,
  colour: Color,
): void {
  const corner = (along: number, end: 0 | 1) => ({
    point: new Vector3(
      tile.x + (side.x + side.z * along) / 2,
      levels[end],
      tile.z + (side.z - side.x * along) / 2,
    ),
    openness: openness[end],
  });
  surface.add(
    [corner(-1, 0), corner(-1, 1), corner(1, 1), corner(1, 0)],
    new Vector3(side.x, 0, side.z),
    colour,
  );
}
