/** The sending end of `frameCodec.ts`. It reads the battle itself, since making a whole frame first took a tenth of a tick. */
import { withinEventLimit } from '../battle/limits.ts';
import type { Battle, Unit } from '../battle/state.ts';
import { isOnField } from '../battle/units/units.ts';
import { fieldFrameOf } from '../battle/view/buildFrame.ts';
import type { BattleEvent, FieldFrame } from '../battle/view/frame.ts';
import type { Look } from '../blueprint/kit.ts';
import { at } from '../lookup.ts';
import { packEvent } from './eventPacking.ts';
import type { WireFrame } from './frameCodec.ts';
import { blankRow, COLUMNS, type Row } from './unitRows.ts';
import { writeRow } from './writeRow.ts';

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

function changesTo(
  last: FieldFrame | null,
  { marks, forces, waiting, plot, arrivals, assault, pair }: FieldFrame,
): Partial<FieldFrame> {
  const changes: Partial<FieldFrame> = {};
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
  #last: FieldFrame | null = null;
  #frames = 0;

  /** The first is a key frame. `events` are those that the caller has collected since the last. */
  encode(battle: Battle, fieldIndex: number, events: BattleEvent[]): WireFrame {
    const field = at(battle.fields, fieldIndex);
    const rest = fieldFrameOf(battle, field);
    const wire: WireFrame = {
      key: this.#frames++ === 0,
      tick: battle.tick,
      looks: [],
      units: [],
      gone: [],
      events: withinEventLimit(events).map((event) => packEvent(event, battle.tick)),
      rest: changesTo(this.#last, rest),
    };
    let shown = 0;
    for (const team of field.teams) {
      for (const unit of team.units) {
        if (!isOnField(unit)) continue;
        this.#encodeUnit(battle, unit, wire);
        shown++;
      }
    }
    if (this.#rows.size > shown) this.#encodeDepartures(wire);
    this.#last = rest;
    return wire;
  }

  #encodeDepartures(wire: WireFrame): void {
    for (const [id, { seenAt }] of this.#rows) {
      if (seenAt === this.#frames) continue;
      this.#rows.delete(id);
      wire.gone.push(id);
    }
  }

  #encodeUnit(battle: Battle, unit: Unit, wire: WireFrame): void {
    const sent = this.#rows.get(unit.id) ?? this.#introduce(unit, wire);
    sent.seenAt = this.#frames;
    writeRow(this.#row, battle, unit, sent.look);
    appendChanges(wire.units, unit.id, sent.row, this.#row);
  }

  #introduce({ id, kit }: Unit, wire: WireFrame): SentUnit {
    const sent = { row: blankRow(), look: this.#lookIndex(kit.look, wire), seenAt: 0 };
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
