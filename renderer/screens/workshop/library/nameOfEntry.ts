import { shownRuleset } from '../../../shownRuleset.ts';
import type { StoredEntry } from '../../../net/library.ts';
import { nameOfArmy, nameOfDesign } from '../../../text/workshop.ts';

/** An unnamed design on a chassis that this game lacks goes by that chassis's id. */
export function nameOfEntry(entry: StoredEntry): string {
  if ('army' in entry) return nameOfArmy(entry.army);
  const { name, blueprint } = entry.design;
  return shownRuleset().parts.find(blueprint.chassis.part)
    ? nameOfDesign(entry.design)
    : name || blueprint.chassis.part;
}
