import { content } from '../../../content/index.ts';
import { designFromRecruit } from '../../../sim/workshop/design.ts';
import { nameOf } from '../../text/describe/index.ts';

/** Every recruit as a design, the lowest tier first. */
export function recruitDesigns() {
  return content.units.all
    .toSorted((a, b) => a.tier - b.tier)
    .map(({ id }) => ({ id, ...designFromRecruit(id, nameOf('unit', id)) }));
}
