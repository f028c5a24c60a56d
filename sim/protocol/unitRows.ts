/** A unit of a frame as a row of integers, and back. */
import { ELEMENTS } from '../../content/schema/terms.ts';
import type { Look } from '../blueprint/kit.ts';
import { FACINGS } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { WAITS, type UnitFrame } from '../battle/view/frame.ts';
import { bitsOf, statusesIn } from '../battle/statuses/statusBits.ts';

export const COLUMNS = 21;

export type Row = Int32Array;

export function blankRow(): Row {
  return new Int32Array(COLUMNS);
}

/** The columns that change most come first, which keeps the usual mask short. */
export function writeRow(row: Row, unit: UnitFrame, look: number): void {
  const { gauge, wreck } = unit;
  row[0] = unit.x;
  row[1] = unit.z;
  row[2] = unit.health;
  row[3] = unit.charge;
  row[4] = unit.tileX;
  row[5] = unit.tileZ;
  row[6] = unit.target;
  row[7] = FACINGS.indexOf(unit.facing);
  row[8] = gauge ? gauge.percent : 0;
  row[9] = wreck ? wreck.percent : 0;
  row[10] = wreck ? wreck.seconds : 0;
  row[11] = unit.shield;
  row[12] = bitsOf(unit.statuses);
  row[13] = flagsOf(unit);
  row[14] = unit.maxHealth;
  row[15] = unit.channel;
  row[16] = unit.move;
  row[17] = look;
  row[18] = unit.seat;
  row[19] = unit.piece;
  row[20] = unit.range;
}

function flagsOf({ side, holdsTile, brownOut, plotting, gauge, wreck }: UnitFrame): number {
  const element = gauge ? ELEMENTS.indexOf(gauge.element) + 1 : 0;
  const waiting = wreck ? WAITS.indexOf(wreck.waiting) + 1 : 0;
  const bits = (holdsTile ? 1 : 0) | (brownOut ? 2 : 0) | (plotting ? 4 : 0) | (gauge?.bursting ? 8 : 0);
  return bits | (side << 4) | (element << 5) | (waiting << 8);
}

export function unitOf(id: number, row: Row, looks: Look[]): UnitFrame {
  const column = (index: number) => at(row, index);
  const flags = column(13);
  const element = ELEMENTS[((flags >> 5) & 7) - 1];
  const waiting = WAITS[((flags >> 8) & 3) - 1];
  return {
    id,
    look: at(looks, column(17)),
    side: (flags & 16) === 0 ? 0 : 1,
    seat: column(18),
    piece: column(19),
    x: column(0),
    z: column(1),
    facing: at(FACINGS, column(7)),
    health: column(2),
    maxHealth: column(14),
    shield: column(11),
    charge: column(3),
    move: column(16),
    holdsTile: (flags & 1) !== 0,
    tileX: column(4),
    tileZ: column(5),
    range: column(20),
    target: column(6),
    channel: column(15),
    statuses: statusesIn(column(12)),
    brownOut: (flags & 2) !== 0,
    plotting: (flags & 4) !== 0,
    gauge: element ? { element, percent: column(8), bursting: (flags & 8) !== 0 } : null,
    wreck: waiting ? { waiting, seconds: column(10), percent: column(9) } : null,
  };
}
