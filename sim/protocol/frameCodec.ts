/**
 * Frames on the wire. A unit is a row of integers, and after its first appearance only the differences in that row are
 * sent: its id, a mask of the columns that changed, and by how much. An encoder and its decoder must see the same frames.
 */
import type { Look } from '../blueprint/kit.ts';
import { at } from '../lookup.ts';
import { packEvent, unpackEvent, type WireEvent } from './eventPacking.ts';
import type { Frame, UnitFrame } from './frame.ts';
import { COLUMNS, rowOf, unitOf } from './unitRows.ts';

type Rest = Pick<Frame, 'marks' | 'forces' | 'waiting' | 'plot' | 'assault'>;

export interface WireFrame {
  key: boolean;
  tick: number;
  /** Looks not sent before. Rows name a look by its place among all that have been sent. */
  looks: Look[];
  units: number[];
  gone: number[];
  events: WireEvent[];
  /** Only what changed. */
  rest: Partial<Rest>;
}

const BLANK_ROW = Array.from({ length: COLUMNS }, () => 0);

const REST_KEYS = ['marks', 'forces', 'waiting', 'plot', 'assault'] as const;

export class FrameEncoder {
  readonly #rows = new Map<number, { row: number[]; look: number; seenAt: number }>();
  readonly #looks = new Map<string, number>();
  readonly #rest = new Map<keyof Rest, string>();
  #frames = 0;

  /** The first frame from an encoder is a key frame. */
  encode(frame: Frame): WireFrame {
    const events = frame.events.map((event) => packEvent(event, frame.tick));
    const wire: WireFrame = {
      key: this.#frames++ === 0,
      tick: frame.tick,
      looks: [],
      units: [],
      gone: [],
      events,
      rest: {},
    };
    for (const unit of frame.units) this.#encodeUnit(unit, wire);
    if (this.#rows.size > frame.units.length) this.#encodeDepartures(wire);
    for (const key of REST_KEYS) {
      const text = JSON.stringify(frame[key]);
      if (this.#rest.get(key) !== text) Object.assign(wire.rest, { [key]: frame[key] });
      this.#rest.set(key, text);
    }
    return wire;
  }

  #encodeDepartures(wire: WireFrame): void {
    for (const [id, { seenAt }] of this.#rows) {
      if (seenAt === this.#frames) continue;
      this.#rows.delete(id);
      wire.gone.push(id);
    }
  }

  #encodeUnit(unit: UnitFrame, wire: WireFrame): void {
    const known = this.#rows.get(unit.id);
    const look = known?.look ?? this.#lookIndex(unit.look, wire);
    const row = rowOf(unit, look);
    const sent = known ?? { row: BLANK_ROW, look, seenAt: 0 };
    let mask = 0;
    for (let column = 0; column < COLUMNS; column++)
      if (row[column] !== sent.row[column]) mask |= 1 << column;
    if (mask !== 0) wire.units.push(unit.id, mask);
    for (let column = 0; mask >> column !== 0; column++) {
      if (((mask >> column) & 1) !== 0) wire.units.push((row[column] ?? 0) - (sent.row[column] ?? 0));
    }
    sent.row = row;
    sent.seenAt = this.#frames;
    if (!known) this.#rows.set(unit.id, sent);
  }

  #lookIndex(look: Look, wire: WireFrame): number {
    const text = JSON.stringify(look);
    const index = this.#looks.get(text) ?? this.#looks.size;
    if (index === this.#looks.size) wire.looks.push(look);
    this.#looks.set(text, index);
    return index;
  }
}

export class FrameDecoder {
  #units = new Map<number, { row: number[]; unit: UnitFrame }>();
  #looks: Look[] = [];
  #rest: Rest = { marks: [], forces: [], waiting: 0, plot: 0, assault: null };

  /** A unit that did not change is the same object as in the frame before, and equal looks are one object. */
  decode(wire: WireFrame): Frame {
    if (wire.key) {
      this.#units = new Map();
      this.#looks = [];
    }
    this.#looks.push(...wire.looks);
    this.#rest = { ...this.#rest, ...wire.rest };
    for (const id of wire.gone) this.#units.delete(id);
    for (let cursor = 0; cursor < wire.units.length;) {
      const id = at(wire.units, cursor++);
      const mask = at(wire.units, cursor++);
      const row = this.#units.get(id)?.row ?? [...BLANK_ROW];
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
