/** The hour runs from 0, early morning, to 1, deep night. */
import type { BoardView, ExpeditionView } from '../../../sim/api/expeditionView.ts';

/** For a field that is no part of a run, and for the title. */
export const HOURS = { plain: 0.2, title: 0.02 };

/** A run takes one day, from its first round to its last. */
export function hourOf(view: BoardView & Partial<Pick<ExpeditionView, 'round' | 'rounds'>>): number {
  const { round = 1, rounds = 1 } = view;
  return rounds > 1 ? Math.min(1, (round - 1) / (rounds - 1)) : HOURS.plain;
}
