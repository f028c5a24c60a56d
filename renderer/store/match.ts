/** What the host last said. `renderer/net` writes it; everything else reads it. */
import { create } from 'zustand';
import type { UnitCard } from '../../sim/battle/view/unitCard.ts';
import type { SkirmishView } from '../../sim/api/skirmishView.ts';
import type { BoardView, ExpeditionView } from '../../sim/api/expeditionView.ts';

interface MatchState {
  /** At most one of these two is set. */
  view: ExpeditionView | null;
  skirmish: SkirmishView | null;
  /** The seat whose board, or whose field in a battle, is on screen. */
  watching: number;
  /** The card of the unit that is being inspected. */
  card: UnitCard | null;
}

export const useMatch = create<MatchState>(() => ({ view: null, skirmish: null, watching: 0, card: null }));

export function boardViewOf({ view, skirmish }: MatchState): BoardView | null {
  return view ?? skirmish;
}
