import { costOf } from '../../../sim/workshop/cost.ts';
import { kitOfDesign, type Design } from '../../../sim/workshop/design.ts';

export function costOfDesign(design: Design): number {
  return costOf(kitOfDesign(design)).total;
}
