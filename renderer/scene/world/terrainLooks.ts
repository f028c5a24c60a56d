/** Terrain is drawn from the ruleset's presentation: a palette by its id, and the shape `terrain-ID`. */
import type { Palette } from '../../../content/schema/shapes.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { findShape } from '../../models/shapes.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { addProp, type Placing } from './props.ts';
import type { Surface } from './Surface.ts';

/** The palette's `body` is the colour of the tile itself. */
interface TerrainLook {
  palette: Palette;
  shape: string | undefined;
}

export function terrainLookAt(plateau: Plateau, tile: Tile): TerrainLook | undefined {
  const terrain = terrainAt(shownRuleset(), plateau, tile);
  if (!terrain) return undefined;
  const { colours } = shownRuleset().presentation;
  return {
    palette: colours.terrain[terrain.id] ?? colours.liveries.plain,
    shape: [`terrain-${terrain.id}`, 'spare-terrain'].find(findShape),
  };
}

export function addTerrain(surface: Surface, { palette, shape }: TerrainLook, placing: Placing): void {
  if (shape) addProp(surface, shape, palette, placing);
}
