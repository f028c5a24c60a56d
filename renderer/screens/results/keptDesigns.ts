/** A machine of a finished run as a Workshop design. */
import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import type { StoredDesign } from '../../../sim/stored/library.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { Design } from '../../../sim/workshop/design.ts';
import { newEntryId, putDesign, readLibrary, useLibrary } from '../../net/library.ts';
import { hasPacks, ownRuleset, shownRuleset } from '../../shownRuleset.ts';
import { nameOfPiece } from '../../text/describe/names.ts';

/** Its parts, refits included, are at its rank. Worn items take no slot, so a design has no place for them. */
export function designOfPiece(piece: PieceOf<'unit'>): Design {
  const { livery, blueprint } = kitOfPiece(shownRuleset(), piece).look;
  return { name: nameOfPiece(piece), paint: livery, blueprint };
}

/** A machine with a pack's part or paint cannot be kept. */
export function isBuildableWithoutPacks({ paint, blueprint }: Design): boolean {
  const { parts, presentation } = ownRuleset();
  const isKnown = [blueprint.chassis, ...blueprint.parts].every(({ part }) => parts.find(part));
  return !hasPacks() || (isKnown && Object.hasOwn(presentation.colours.liveries, paint));
}

export function entryHolding(designs: StoredDesign[], design: Design): StoredDesign | undefined {
  const content = JSON.stringify(design);
  return designs.find((entry) => JSON.stringify(entry.design) === content);
}

/** A design that the library has already is not added again. Returns why it is not stored, if it is not. */
export async function keepDesign(design: Design): Promise<NetRefusal | null> {
  await readLibrary();
  const { id, ...entry } = entryHolding(useLibrary.getState().designs, design) ?? {
    id: newEntryId(),
    design,
  };
  await putDesign(id, entry);
  return useLibrary.getState().failure;
}
