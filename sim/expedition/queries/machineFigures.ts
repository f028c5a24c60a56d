/** What a refit's card compares: a machine as it would start a battle, with its bonds, items and cards. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { PieceOf, SeatView } from '../../api/expeditionView.ts';
import { chassisOf, type Kit } from '../../blueprint/kit.ts';
import { finalStats, type Stats } from '../../blueprint/stats.ts';
import { powerBudgetOf, type PowerBudget } from '../../workshop/power.ts';
import { kitOfPiece } from './looks.ts';
import { startingStatsOf } from './startingStats.ts';

export interface MachineFigures {
  kit: Kit;
  stats: Stats;
  power: PowerBudget;
  /** Of its parts, and the most that its chassis bears. */
  weight: number;
  weightLimit: number;
}

/** `unit` takes the place of the seat's piece with its id. On the bench it has no bonds. */
export function figuresOf(ruleset: Ruleset, seat: SeatView, unit: PieceOf<'unit'>): MachineFigures {
  const kit = kitOfPiece(ruleset, unit);
  const pieces = seat.pieces.map((piece) => (piece.id === unit.id ? unit : piece));
  const stats =
    startingStatsOf(ruleset, { ...seat, pieces }).get(unit.id) ?? finalStats(ruleset, kit, kit.modifiers);
  const chassis = chassisOf(ruleset, kit.look.blueprint);
  return {
    kit,
    stats,
    power: powerBudgetOf(ruleset, kit, stats),
    weight: kit.weight - chassis.weight,
    weightLimit: chassis.weightLimit,
  };
}
