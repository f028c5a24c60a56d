/**
 * Frames on the wire. A unit is a row of integers, and after its first appearance only the differences in that row are
 * sent: its id, a mask of the columns that changed, and by how much. An encoder and its decoder must see the same frames.
 */
import type { Look } from '../blueprint/kit.ts';
import { at } from '../lookup.ts';
import { unpackEvent, type WireEvent } from './eventPacking.ts';
import type { FieldFrame, Frame, UnitFrame } from '../battle/view/frame.ts';
import { blankRow, COLUMNS, unitOf, type Row } from './unitRows.ts';

export interface WireFrame {
  key: boolean;
  tick: number;
  /** Looks not sent before. Rows name a look by its place among all that have been sent. */
  looks: Look[];
  units: number[];
  gone: number[];
  events: WireEvent[];
  /** Only what changed. */
  rest: Partial<FieldFrame>;
}

export class FrameDecoder {
  #units = new Map<number, { row: Row; unit: UnitFrame }>();
  #looks: Look[] = [];
  #rest: FieldFrame = { marks: [], forces: [], waiting: 0, plot: 0, arrivals: 0, assault: null };

  /** A unit that did not change is the same object as in the frame before, and equal looks are one object. */
  decode(wire: WireFrame): Frame {
    if (wire.key) {
      this.#units = new Map();
      this.#looks = [];
      delete this.#rest.pair;
    }
    this.#looks.push(...wire.looks);
    this.#rest = { ...this.#rest, ...wire.rest };
    for (const id of wire.gone) this.#units.delete(id);
    for (let cursor = 0; cursor < wire.units.length;) {
      const id = at(wire.units, cursor++);
      const mask = at(wire.units, cursor++);
      const row = this.#units.get(id)?.row ?? blankRow();
      for (let column = 0; column < COLUMNS; column++) {
        if ((mask & (1 << column)) !== 0) row[column] = at(row, column) + at(wire.units, cursor++);
      }
      this.#units.set(id, { row, unit: unitOf(id, row, this.#looks) });
    }
    const units = Array.from(this.#units.values(), ({ unit }) => unit).toSorted(
      (a, b) => a.side - b.side || a.id - b.id,
    );
    return {
      tick: wire.tick,
      units,
      ...this.#rest,
      events: wire.events.map((event) => unpackEvent(event, wire.tick)),
    };
  }
}
