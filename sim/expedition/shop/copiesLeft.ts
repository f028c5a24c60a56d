/** The pool is never stored: it is what the seats do not hold, so no sale, merge or undo can miscount it. */
import type { Recruit } from '../../../content/schema/roster.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { at } from '../../lookup.ts';
import { COPIES_IN_RANK } from '../pieces/merges.ts';
import { openSeats, type Expedition } from '../state.ts';

/** How many copies of a recruit can still be drawn. */
export function poolOf(match: Expedition): (unit: Recruit) => number {
  const { pool, sharedPoolFactor } = match.ruleset.expedition.shop;
  const factor = match.seats.length > 1 ? sharedPoolFactor : 1;
  const held = new Map<string, number>();
  for (const piece of openSeats(match).flatMap((seat) => seat.pieces)) {
    if (piece.kind === 'unit')
      held.set(piece.of, (held.get(piece.of) ?? 0) + atLevel(COPIES_IN_RANK, piece.level));
  }
  return (unit) =>
    // A signature machine comes along even if its foundry sits out.
    unit.foundry === match.briefing.absentFoundry && match.ruleset.units.find(unit.id)
      ? 0
      : Math.max(0, at(pool, unit.tier - 1) * factor - (held.get(unit.id) ?? 0));
}
