/** The edges at which a plateau meets open air, and what pours over them. */
import { scenery, type BiomeLook, type Liquid } from '../../../assets/scenery.ts';
import { squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import { DIRECTIONS, type Tile } from '../../../sim/board/tile.ts';
import { createStream, shuffled } from '../../../sim/random.ts';
import { isWithinOutline, tilesWithinOutline } from '../../../sim/world/outline.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isOutside } from './gaps.ts';

export interface RimEdge {
  tile: Tile;
  outward: Tile;
  /** A spring comes out of the cliff, under the turf, so that it is not taken for terrain. */
  fall?: { liquid: Liquid; from: 'terrain' | 'spring' | 'pit' };
}

/** One spring faces the camera for each so many tiles of a field's width, and one faces an upright phone's. */
const TILES_PER_SPRING = 9;

export function rimOf(plateau: Plateau, seed: string, look: BiomeLook): RimEdge[] {
  const rim = tilesWithinOutline(plateau).flatMap((tile) =>
    Object.values(DIRECTIONS)
      .filter(({ x, z }) => isOutside(plateau, tile.x + x, tile.z + z))
      .map((outward): RimEdge => {
        const liquid = liquidAt(plateau, tile);
        return liquid ? { tile, outward, fall: { liquid, from: 'terrain' } } : { tile, outward };
      }),
  );
  const liquid = scenery.liquids[look.spring];
  if (!liquid) return rim;

  const inView = shuffled(createStream(seed, 'springs'), rim).filter((edge) => hasOpenView(plateau, edge));
  const addSprings = (outward: Tile, wanted: number) => {
    const facing = inView.filter((edge) => edge.outward === outward);
    for (const edge of facing) {
      const falls = facing.filter(({ fall }) => fall);
      const isApart = falls.every(({ tile }) => Math.abs(tile.x - edge.tile.x) > 3);
      if (falls.length < wanted && isApart && squareAt(plateau, edge.tile.x, edge.tile.z) !== 'hole')
        edge.fall = { liquid, from: 'spring' };
    }
  };
  addSprings(DIRECTIONS.south, Math.ceil(plateau.width / TILES_PER_SPRING));
  addSprings(DIRECTIONS.west, 1);
  return rim;
}

/** Where terrain pours into a hole. */
export function pitFallsOf(plateau: Plateau): RimEdge[] {
  return tilesWithinOutline(plateau).flatMap((tile) => {
    const liquid = liquidAt(plateau, tile);
    if (!liquid) return [];
    return Object.values(DIRECTIONS)
      .filter(({ x, z }) => squareAt(plateau, tile.x + x, tile.z + z) === 'hole')
      .map((outward): RimEdge => ({ tile, outward, fall: { liquid, from: 'pit' } }));
  });
}

function liquidAt(plateau: Plateau, tile: Tile): Liquid | undefined {
  return scenery.liquids[terrainAt(shownRuleset(), plateau, tile)?.id ?? ''];
}

function hasOpenView(plateau: Plateau, { tile, outward }: RimEdge): boolean {
  return [2, 3, 4].every(
    (far) => !isWithinOutline(plateau, tile.x + outward.x * far, tile.z + outward.z * far),
  );
}

/** A point by the edge: `along` it from its middle, to the right as seen from outside, and `out` from it. */
export function byEdge(
  { tile, outward }: RimEdge,
  along: number,
  y: number,
  out: number,
): [number, number, number] {
  return [
    tile.x + outward.x * (0.5 + out) + outward.z * along,
    y,
    tile.z + outward.z * (0.5 + out) - outward.x * along,
  ];
}
