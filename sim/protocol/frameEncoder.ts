/** The sending end of `frameCodec.ts`. It reads the battle itself, since making a whole frame first took a tenth of a tick. */
import { withinEventLimit } from '../battle/limits.ts';
import type { Battle, Unit } from '../battle/state.ts';
import { isOnField } from '../battle/units/units.ts';
import { fieldFrameOf } from '../battle/view/buildFrame.ts';
import type { BattleEvent, FieldFrame } from '../battle/view/frame.ts';
import type { Look } from '../blueprint/kit.ts';
import type { Stats } from '../blueprint/stats.ts';
import { SIDES } from '../board/tile.ts';
import { at, remembered } from '../lookup.ts';
import { packEvent } from './eventPacking.ts';
import type { WireFrame } from './frameCodec.ts';
import { SentRows } from './sentRows.ts';
import { blankRow, COLUMNS } from './unitRows.ts';
import { LIVE_COLUMNS, writeLiveColumns, writeSteadyColumns } from './writeRow.ts';

interface SentUnit {
  /** Of its row. */
  start: number;
  look: number;
  /** What its steady columns were last written from. */
  stats: Stats | null;
}

/** A wave's enemies share a few looks. */
const textOf = remembered((look: Look) => JSON.stringify(look));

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

/** For one field of one battle. */
export class FrameEncoder {
  /** By side, and parallel to the team's units. Null for one that the decoder does not hold. */
  readonly #sent: [(SentUnit | null)[], (SentUnit | null)[]] = [[], []];
  readonly #rows = new SentRows();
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
    for (const side of SIDES) this.#encodeTeam(battle, field.teams[side].units, this.#sent[side], wire);
    this.#last = rest;
    return wire;
  }

  #encodeTeam(battle: Battle, units: Unit[], sent: (SentUnit | null)[], wire: WireFrame): void {
    while (sent.length < units.length) sent.push(null);
    units.forEach((unit, place) => {
      if (isOnField(unit)) {
        this.#encodeUnit(battle, unit, (sent[place] ??= this.#introduce(unit, wire)), wire);
      } else if (sent[place]) {
        sent[place] = null;
        wire.gone.push(unit.id);
      }
    });
  }

  #encodeUnit(battle: Battle, unit: Unit, sent: SentUnit, wire: WireFrame): void {
    const hasNewStats = sent.stats !== unit.stats;
    writeLiveColumns(this.#row, battle, unit);
    if (hasNewStats) {
      writeSteadyColumns(this.#row, unit, sent.look);
      sent.stats = unit.stats;
    }
    this.#rows.update(sent.start, this.#row, hasNewStats ? COLUMNS : LIVE_COLUMNS, unit.id, wire.units);
  }

  #introduce({ kit }: Unit, wire: WireFrame): SentUnit {
    return { start: this.#rows.add(), look: this.#lookIndex(kit.look, wire), stats: null };
  }

  #lookIndex(look: Look, wire: WireFrame): number {
    const text = textOf(look);
    const index = this.#looks.get(text) ?? this.#looks.size;
    if (index === this.#looks.size) wire.looks.push(look);
    this.#looks.set(text, index);
    return index;
  }
}
