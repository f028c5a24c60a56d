/**
 * Frames on the wire. A unit is a row of integers, and after its first appearance only the differences in that row are
 * sent: its id, a mask of the columns that changed, and by how much. An encoder and its decoder must see the same frames.
 */
import type { Look } from '../blueprint/kit.ts';
import { at } from '../lookup.ts';
import { packEvent, unpackEvent, type WireEvent } from './eventPacking.ts';
import type { Frame, UnitFrame } from '../battle/view/frame.ts';
import { blankRow, COLUMNS, unitOf, writeRow, type Row } from './unitRows.ts';

type Rest = Pick<Frame, 'marks' | 'forces' | 'waiting' | 'plot' | 'arrivals' | 'assault' | 'pair'>;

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

interface SentUnit {
  row: Row;
  look: number;
  seenAt: number;
}

function isSameRecord<Flat extends object>(a: Flat | null | undefined, b: Flat | null | undefined): boolean {
  if (!a || !b) return a === b;
  for (const key in a) if (a[key] !== b[key]) return false;
  return true;
}

function isSameList<Flat extends object>(a: Flat[], b: Flat[]): boolean {
  return a.length === b.length && a.every((record, index) => isSameRecord(record, b[index]));
}

function restOf({ marks, forces, waiting, plot, arrivals, assault, pair }: Frame): Rest {
  return { marks, forces, waiting, plot, arrivals, assault, ...(pair && { pair }) };
}

function changesTo(
  last: Rest | null,
  { marks, forces, waiting, plot, arrivals, assault, pair }: Rest,
): Partial<Rest> {
  const changes: Partial<Rest> = {};
  if (!last || !isSameList(last.marks, marks)) changes.marks = marks;
  if (!last || !isSameList(last.forces, forces)) changes.forces = forces;
  if (last?.waiting !== waiting) changes.waiting = waiting;
  if (last?.plot !== plot) changes.plot = plot;
  if (last?.arrivals !== arrivals) changes.arrivals = arrivals;
  if (!isSameRecord(last?.assault, assault)) changes.assault = assault;
  if (pair && !isSameRecord(last?.pair, pair)) changes.pair = pair;
  return changes;
}

/** Appends a unit's id, mask and differences, if it has any, and brings `sent` up to date. */
function appendChanges(units: number[], id: number, sent: Row, row: Row): void {
  let maskAt = 0;
  let mask = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const value = row[column] ?? 0;
    const before = sent[column] ?? 0;
    if (value === before) continue;
    if (mask === 0) maskAt = units.push(id, 0) - 1;
    mask |= 1 << column;
    units.push(value - before);
    sent[column] = value;
  }
  if (mask !== 0) units[maskAt] = mask;
}

export class FrameEncoder {
  readonly #rows = new Map<number, SentUnit>();
  readonly #looks = new Map<string, number>();
  readonly #row = blankRow();
  #last: Rest | null = null;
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
      rest: changesTo(this.#last, frame),
    };
    for (const unit of frame.units) this.#encodeUnit(unit, wire);
    if (this.#rows.size > frame.units.length) this.#encodeDepartures(wire);
    this.#last = restOf(frame);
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
    const sent = this.#rows.get(unit.id) ?? this.#introduce(unit, wire);
    sent.seenAt = this.#frames;
    writeRow(this.#row, unit, sent.look);
    appendChanges(wire.units, unit.id, sent.row, this.#row);
  }

  #introduce({ id, look }: UnitFrame, wire: WireFrame): SentUnit {
    const sent = { row: blankRow(), look: this.#lookIndex(look, wire), seenAt: 0 };
    this.#rows.set(id, sent);
    return sent;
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
  #units = new Map<number, { row: Row; unit: UnitFrame }>();
  #looks: Look[] = [];
  #rest: Rest = { marks: [], forces: [], waiting: 0, plot: 0, arrivals: 0, assault: null };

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
