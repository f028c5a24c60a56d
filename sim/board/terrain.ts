import type { Ruleset } from '../../content/ruleset.ts';
import type { Terrain } from '../../content/schema/maps.ts';
import { remembered } from '../lookup.ts';
import { tilesOf, type Plateau } from './plateau.ts';
import type { Tile } from './tile.ts';

export function terrainAt(ruleset: Ruleset, plateau: Plateau, tile: Tile): Terrain | undefined {
  return ruleset.terrain.all.find((terrain) => isOnTerrain(plateau, tile, terrain));
}

export function isOnTerrain({ rows }: Plateau, { x, z }: Tile, { symbol }: Terrain): boolean {
  return rows[z]?.[x] === symbol;
}

/** Each kind that a plateau has, with its tiles. */
export function terrainOn(ruleset: Ruleset, plateau: Plateau): { terrain: Terrain; tiles: Tile[] }[] {
  return knownTerrainOf(ruleset)(plateau);
}

const knownTerrainOf = remembered((ruleset: Ruleset) =>
  remembered((plateau: Plateau) =>
    ruleset.terrain.all
      .map((terrain) => ({
        terrain,
        tiles: tilesOf(plateau).filter((tile) => isOnTerrain(plateau, tile, terrain)),
      }))
      .filter(({ tiles }) => tiles.length > 0),
  ),
);
