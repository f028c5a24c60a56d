import { hasPartner } from '../../sim/expedition/fights/fields.ts';
import { useMatch } from '../store/match.ts';

/** Whether the watched seat shares its boss field with a teammate. */
export function useHasPartner(): boolean {
  return useMatch(({ view, watching }) => view !== null && hasPartner(view.seats, watching));
}
