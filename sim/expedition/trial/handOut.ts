import type { Ruleset } from '../../../content/ruleset.ts';
import type { TrialSetup } from '../../../content/schema/trials.ts';
import { homeLayoutOf } from '../fights/fields.ts';
import { gainItem, gainPart, gainUnit } from '../pieces/holdings.ts';
import type { Seat } from '../state.ts';

/** Gives the seat the trial's board and pieces in place of its own. The machines' ids count from 1, in the trial's order. */
export function handOut(ruleset: Ruleset, trial: TrialSetup, seat: Seat): void {
  seat.layout = homeLayoutOf({ id: trial.id, ...trial.map }, seat.index);
  seat.earthworks = [...trial.earthworks];
  seat.builtEarthworks = [];
  seat.arts = [...trial.arts];
  seat.pieces = [];
  seat.rack = [];
  seat.nextPiece = 1;
  for (const { unit, rank } of trial.machines) gainUnit(ruleset, seat, unit, rank);
  for (const item of trial.items) gainItem(ruleset, seat, item);
  for (const part of trial.parts) gainPart(seat, part);
}
