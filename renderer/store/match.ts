/** The match on screen: what the shown feed holds. See `matchFeeds.ts`. */
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { UnitCard } from '../../sim/battle/view/unitCard.ts';
import type { SkirmishView } from '../../sim/api/skirmishView.ts';
import type { BoardView, ExpeditionView } from '../../sim/api/expeditionView.ts';
import { readOnly } from './readOnly.ts';

export interface MatchState {
  /** At most one of these two is set. */
  view: ExpeditionView | null;
  skirmish: SkirmishView | null;
  /** The seat whose board, or whose field in a battle, is on screen. */
  watching: number;
  /** The card of the unit that is being inspected. */
  card: UnitCard | null;
}

const store = create<MatchState>(() => ({ view: null, skirmish: null, watching: 0, card: null }));

export const useMatch = readOnly(store);

export function boardViewOf({ view, skirmish }: MatchState): BoardView | null {
  return view ?? skirmish;
}

/** Listeners hear of it only if something differs. */
export function showMatch(changes: Partial<MatchState>): void {
  const next = { ...store.getState(), ...changes };
  if (!shallow(next, store.getState())) store.setState(next);
}
