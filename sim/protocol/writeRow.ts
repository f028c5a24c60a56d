import { ELEMENTS } from '../../content/schema/terms.ts';
import type { Battle, Unit } from '../battle/state.ts';
import { shownGauge } from '../battle/statuses/elements.ts';
import { chargePercentOf, isPlotting, rangeOf, wreckFrame } from '../battle/view/buildFrame.ts';
import { WAITS, type UnitFrame } from '../battle/view/frame.ts';
import { FACINGS } from '../board/tile.ts';
import { placeIn } from '../lookup.ts';
import type { Row } from './unitRows.ts';

/** Those that may change on any tick. The ones that change most come first, which keeps the usual mask short. */
export const LIVE_COLUMNS = 16;

export function writeLiveColumns(row: Row, { ruleset, tick }: Battle, unit: Unit): void {
  const wreck = wreckFrame(unit, tick);
  const gauge = wreck ? null : shownGauge(ruleset, unit, tick);
  row[0] = unit.x;
  row[1] = unit.z;
  row[2] = unit.health;
  row[3] = chargePercentOf(unit);
  row[4] = unit.tile.x;
  row[5] = unit.tile.z;
  row[6] = unit.target;
  row[7] = placeIn(FACINGS, unit.facing);
  row[8] = gauge ? gauge.percent : 0;
  row[9] = wreck ? wreck.percent : 0;
  row[10] = wreck ? wreck.seconds : 0;
  row[11] = wreck ? 0 : unit.shield;
  row[12] = wreck ? 0 : unit.statusBits;
  row[13] = flagsOf(unit, gauge);
  row[14] = unit.stats.health;
  row[15] = unit.channel?.target ?? 0;
}

/** The rest, which change only when the unit's stats are replaced. */
export function writeSteadyColumns(row: Row, unit: Unit, look: number): void {
  row[16] = unit.stats.move;
  row[17] = look;
  row[18] = unit.seat;
  row[19] = unit.piece;
  row[20] = rangeOf(unit);
}

function flagsOf(unit: Unit, gauge: UnitFrame['gauge']): number {
  const { side, holdsTile, isBrownedOut, wreck } = unit;
  const element = gauge ? placeIn(ELEMENTS, gauge.element) + 1 : 0;
  const waiting = wreck ? placeIn(WAITS, wreck.waiting) + 1 : 0;
  const bits =
    (holdsTile ? 1 : 0) | (isBrownedOut ? 2 : 0) | (isPlotting(unit) ? 4 : 0) | (gauge?.bursting ? 8 : 0);
  return bits | (side << 4) | (element << 5) | (waiting << 8);
}
