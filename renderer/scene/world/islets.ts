import { scenery } from '../../../assets/scenery.ts';
import { addProp } from './props.ts';
import type { Surface } from './Surface.ts';

/** Shards that rose with the title's plateau. A board has none, since they might be taken for tiles. */
export function addIslets(surface: Surface): void {
  scenery.titleIslets.forEach(({ at: [x, y, z], scale, isWooded }, index) => {
    const placing = { x, y, z, scale, turns: index * 0.29 };
    addProp(surface, 'islet', scenery.landmarks.islet, placing);
    if (isWooded) addProp(surface, 'tree', scenery.landmarks.islet, placing);
  });
}
