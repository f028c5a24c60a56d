/** A unit of a frame as a row of integers, and back. */
import { ELEMENTS, STATUSES } from '../../content/schema/terms.ts';
import type { Look } from '../blueprint/kit.ts';
import { FACINGS } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { WAITS, type UnitFrame } from './frame.ts';

export const COLUMNS = 20;

export function rowOf(unit: UnitFrame, look: number): number[] {
  const { gauge, wreck } = unit;
  // The columns that change most come first, which keeps the usual mask short.
  return [
    unit.x,
    unit.z,
    unit.health,
    unit.charge,
    unit.tileX,
    unit.tileZ,
    unit.target,
    FACINGS.indexOf(unit.facing),
    gauge ? gauge.percent : 0,
    wreck ? wreck.percent : 0,
    wreck ? wreck.seconds : 0,
    unit.shield,
    unit.statuses.reduce((bits, status) => bits | (1 << STATUSES.indexOf(status)), 0),
    flagsOf(unit),
    unit.maxHealth,
    unit.channel,
    unit.move,
    look,
    unit.seat,
    unit.piece,
  ];
}

function flagsOf({ side, holdsTile, brownOut, plotting, gauge, wreck }: UnitFrame): number {
  const element = gauge ? ELEMENTS.indexOf(gauge.element) + 1 : 0;
  const waiting = wreck ? WAITS.indexOf(wreck.waiting) + 1 : 0;
  const bits =
    Number(holdsTile) |
    (Number(brownOut) << 1) |
    (Number(plotting) << 2) |
    (Number(gauge?.bursting ?? false) << 3);
  return bits | (side << 4) | (element << 5) | (waiting << 8);
}

export function unitOf(id: number, row: number[], looks: Look[]): UnitFrame {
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
    target: column(6),
    channel: column(15),
    statuses: STATUSES.filter((_, index) => (column(12) & (1 << index)) !== 0),
    brownOut: (flags & 2) !== 0,
    plotting: (flags & 4) !== 0,
    gauge: element ? { element, percent: column(8), bursting: (flags & 8) !== 0 } : null,
    wreck: waiting ? { waiting, seconds: column(10), percent: column(9) } : null,
  };
}
