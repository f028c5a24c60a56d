import { designFromRecruit } from '../../../sim/workshop/design.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';

/** Every recruit as a design, the lowest tier first. */
export function recruitDesigns() {
  return shownRuleset()
    .units.all.toSorted((a, b) => a.tier - b.tier)
    .map(({ id }) => ({ id, design: designFromRecruit(shownRuleset(), id, nameOf('unit', id)) }));
}
