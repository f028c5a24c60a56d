import { costOf } from '../../../sim/workshop/cost.ts';
import { kitOfDesign, type Design } from '../../../sim/workshop/design.ts';
import { shownRuleset } from '../../shownRuleset.ts';

export function costOfDesign(design: Design): number {
  return costOf(shownRuleset(), kitOfDesign(shownRuleset(), design)).total;
}
