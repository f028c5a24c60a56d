/** Rectangular maps that take their squares from the land's own relief, and are then made playable. */
import type { GameMap } from '../../content/schema/maps.ts';
import { BIOMES, type Biome, type SquareType } from '../../content/schema/terms.ts';
import { reachFrom } from '../board/paths.ts';
import { createPlateau, squareAt, tilesOf, withSquare, type Plateau } from '../board/plateau.ts';
import { sameTile, stepsBetween, type Tile } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { below, createStream, type Stream } from '../random.ts';
import { createTerrain, elevationAt } from './terrain.ts';

export const WILD_MAP_ID = 'wild';

const HOME_WIDTH = 11;
const DEPTH = 7;
const GATE_ROWS = [
  [0, 1],
  [2, 3, 4],
  [5, 6],
];
/** One tile stands for this many voxels of land, so that a board takes in several hills and hollows. */
const SURVEY_STEP = 5;

export function wildMap(seed: string): GameMap {
  const stream = createStream(seed, 'wild map');
  const biome = at(BIOMES, below(stream, BIOMES.length));
  const beacon = 1 + below(stream, DEPTH - 2);
  const gates = GATE_ROWS.map((rows) => ({ x: HOME_WIDTH - 1, z: at(rows, below(stream, rows.length)) }));
  const plateau = joinedUp(survey(seed, biome, HOME_WIDTH, stream));
  return { id: WILD_MAP_ID, biome, rows: plateau.rows, beacon, gates };
}

/** For a Skirmish: the east half is the west half's mirror image. */
export function mirroredWildMap(seed: string, halfWidth = 7): Pick<GameMap, 'id' | 'biome' | 'rows'> {
  const stream = createStream(seed, 'mirrored wild map');
  const biome = at(BIOMES, below(stream, BIOMES.length));
  // The half is surveyed one column too wide, and loses its open east edge; the middle row then joins the halves.
  const rows = survey(seed, biome, halfWidth + 1, stream).rows.map((row) => row.slice(0, halfWidth));
  const half = joinedUp(
    withSquare(createPlateau(WILD_MAP_ID, rows), { x: halfWidth - 1, z: DEPTH >> 1 }, 'ground'),
  );
  return { id: WILD_MAP_ID, biome, rows: half.rows.map((row) => row + row.split('').toReversed().join('')) };
}

/** The deepest dips become holes, the sharpest rises obstacles, and the next perches. Both edge columns stay open. */
function survey(seed: string, biome: Biome, width: number, stream: Stream): Plateau {
  const terrain = createTerrain(seed, biome);
  const heightAt = (x: number, z: number) =>
    elevationAt(terrain, (x - (width >> 1)) * SURVEY_STEP, (z - (DEPTH >> 1)) * SURVEY_STEP);
  const riseAt = ({ x, z }: Tile) =>
    4 * heightAt(x, z) - heightAt(x - 1, z) - heightAt(x + 1, z) - heightAt(x, z - 1) - heightAt(x, z + 1);
  let plateau = createPlateau(
    WILD_MAP_ID,
    Array.from({ length: DEPTH }, () => '.'.repeat(width)),
  );
  const lowestFirst = tilesOf(plateau)
    .filter(({ x }) => x > 0 && x < width - 1)
    .map((tile) => ({ tile, rise: riseAt(tile) }))
    .toSorted((a, b) => a.rise - b.rise)
    .map(({ tile }) => tile);
  const some = (least: number, most: number) =>
    Math.ceil((lowestFirst.length * (least + below(stream, most - least + 1))) / 100);
  const lay = (type: SquareType, tiles: Tile[]) => {
    for (const tile of tiles) plateau = withSquare(plateau, tile, type);
  };
  lay('hole', lowestFirst.splice(0, some(7, 15)));
  lay('obstacle', lowestFirst.splice(-some(7, 14)));
  lay('perch', lowestFirst.splice(-some(4, 7)));
  return plateau;
}

/** Levels one square at a time, the nearest to what is cut off, until all ground can be walked to from the west edge. */
function joinedUp(plateau: Plateau): Plateau {
  const isGround = ({ x, z }: Tile) => squareAt(plateau, x, z) === 'ground';
  const reached = reachFrom(plateau, { x: 0, z: 0 }, Infinity, 0, isGround);
  const tiles = tilesOf(plateau);
  const cutOff = tiles.filter((tile) => isGround(tile) && !reached.some((other) => sameTile(tile, other)));
  if (cutOff.length === 0) return plateau;
  const gapOf = (tile: Tile) => Math.min(...cutOff.map((other) => stepsBetween(tile, other)));
  const breach = tiles
    .filter((tile) => !isGround(tile) && reached.some((other) => stepsBetween(tile, other) === 1))
    .reduce((best, tile) => (gapOf(tile) < gapOf(best) ? tile : best));
  return joinedUp(withSquare(plateau, breach, 'ground'));
}
