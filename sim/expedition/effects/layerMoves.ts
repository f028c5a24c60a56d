/** Effects that make a late change of foundry pay. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { BondView } from '../../api/expeditionView.ts';
import { activeBondsOf, addLayers, bondsOf } from '../bonds.ts';
import type { Seat } from '../state.ts';

function activeFoundriesOf(ruleset: Ruleset, seat: Seat): BondView[] {
  return activeBondsOf(ruleset, seat).filter(({ id }) => ruleset.bonds.get(id).kind === 'foundry');
}

/** Of two with as many members, the one with more layers. */
export function largestFoundryOf(ruleset: Ruleset, seat: Seat): string | undefined {
  return activeFoundriesOf(ruleset, seat).toSorted((a, b) => b.members - a.members || b.layers - a.layers)[0]
    ?.id;
}

/** What the foundry has no room for stays where it is. */
export function gatherLayers(ruleset: Ruleset, seat: Seat): void {
  const foundry = largestFoundryOf(ruleset, seat);
  if (foundry === undefined) return;
  for (const { id, steps, layers } of bondsOf(ruleset, seat)) {
    const moved = Math.min(layers, ruleset.expedition.mostLayers - (seat.layers[foundry] ?? 0));
    if (steps > 0 || moved === 0) continue;
    addLayers(ruleset, seat, id, -moved);
    addLayers(ruleset, seat, foundry, moved);
  }
}

export function matchLayers(ruleset: Ruleset, seat: Seat, most: number): void {
  const highest = Math.max(0, ...Object.values(seat.layers));
  for (const { id, layers } of activeFoundriesOf(ruleset, seat))
    if (layers < highest) addLayers(ruleset, seat, id, Math.min(most, highest - layers));
}
