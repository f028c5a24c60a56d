/** A unit on the wire is a row of integers, which `writeRow.ts` fills. Read back, it is the unit that `frameOf` makes. */
import { ELEMENTS } from '../../content/schema/terms.ts';
import type { Look } from '../blueprint/kit.ts';
import { FACINGS } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { WAITS, type UnitFrame } from '../battle/view/frame.ts';
import { statusesIn } from '../battle/statuses/statusBits.ts';

export const COLUMNS = 21;

export type Row = Int32Array;

export function blankRow(): Row {
  return new Int32Array(COLUMNS);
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
