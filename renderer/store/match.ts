/** What the host last said. `renderer/net` writes it; everything else reads it. */
import { create } from 'zustand';
import type { UnitCard } from '../../sim/protocol/card.ts';
import type { ExpeditionView } from '../../sim/protocol/view.ts';

interface MatchState {
  view: ExpeditionView | null;
  /** The seat whose board, or whose field in a battle, is on screen. */
  watching: number;
  /** The card of the unit that is being inspected. */
  card: UnitCard | null;
}

export const useMatch = create<MatchState>(() => ({ view: null, watching: 0, card: null }));
