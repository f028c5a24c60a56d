import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import { hasPartner } from '../../sim/expedition/fights/fields.ts';
import { useMatch } from '../store/match.ts';

/** Whether the watched seat shares its boss field with a teammate. */
export function useHasPartner(): boolean {
  return useMatch(({ view, watching }) => view !== null && hasPartner(view.seats, watching));
}

/** Outside a run a boss's card tells everything. In one, it tells what the watched seat will meet. */
export function showsPairRule({
  view,
  watching,
}: {
  view: ExpeditionView | null;
  watching: number;
}): boolean {
  return view === null || hasPartner(view.seats, watching);
}
