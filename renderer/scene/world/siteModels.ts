import { Group, Mesh, type Material } from 'three';
import { scenery } from '../../../assets/scenery.ts';
import type { Site } from '../../../sim/api/expeditionView.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { BIOME_RULES } from '../../../sim/world/materials.ts';
import { middleOf } from './siteSpots.ts';
import type { Atmosphere } from './Atmosphere.ts';
import { createFalls } from './falls.ts';
import { rimOf } from './rim.ts';
import { createGlows } from './glows.ts';
import { addLandmarks } from './landmarks.ts';
import { plateauSurface } from './plateauMesh.ts';

/** A site's own plateau, to be seen from afar, with its middle at the origin. */
export function createSiteModel(
  { seed, biome }: Site,
  layout: Layout,
  material: Material,
  atmosphere: Atmosphere,
): Group {
  const { plateau } = layout;
  const materials = tilesOf(plateau).map(() => BIOME_RULES[biome].cover);
  const surface = plateauSurface({ plateau, materials }, seed, biome, 0);
  const glows = addLandmarks(surface, layout, layout.gates, false);
  const model = new Group().add(
    new Mesh(surface.toGeometry(), material),
    createGlows(glows, atmosphere),
    createFalls(rimOf(plateau, seed, scenery.biomes[biome]), atmosphere),
  );
  model.position.sub(middleOf(plateau));
  return new Group().add(model);
}
