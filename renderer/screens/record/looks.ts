/** The pictures of the record. It outlasts content, and may be opened in a run under an older ruleset. */
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { at } from '../../../sim/lookup.ts';
import type { HallMachine } from '../../../sim/stored/record.ts';
import { assembleUnit } from '../../models/assemble.ts';
import { perRuleset, shownRuleset } from '../../shownRuleset.ts';

/** Null if it cannot be built of the shown ruleset's parts. */
export function lookOfMachine({ unit, rank, items, refits }: HallMachine): Look | null {
  try {
    const { look } = kitOfPiece(shownRuleset(), {
      id: 1,
      kind: 'unit',
      of: unit,
      level: rank,
      place: { on: 'bench', slot: 0 },
      items: items.map((item) => ({ ...item, paid: 0 })),
      paid: 0,
      refits,
    });
    assembleUnit(look);
    return look;
  } catch {
    return null;
  }
}

/** One machine wears every livery, so that they compare. */
export const sampleLook = perRuleset((ruleset) => {
  const dearestFirst = ruleset.units.all.toSorted((a, b) => b.tier - a.tier);
  return recruitKit(ruleset, at(dearestFirst, 0).id, 1).look;
});
