/**
 * Frames on the wire. A unit is a row of integers, and after its first appearance only the differences in that row are
 * sent: its id, a mask of the columns that changed, and by how much. An encoder and its decoder must see the same frames.
 */
import { VOICES } from '../../content/schema/parts.ts';
import { DAMAGE_TYPES, ELEMENTS, STATUSES } from '../../content/schema/terms.ts';
import type { Look } from '../blueprint/kit.ts';
import { FACINGS } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { HIT_CAUSES, WAITS, type BattleEvent, type Frame, type UnitFrame } from './frame.ts';

/** The three commonest events are packed as numbers. */
type WireEvent = number[] | BattleEvent;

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

const COLUMNS = 20;

function rowOf(unit: UnitFrame, look: number): number[] {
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

function unitOf(id: number, row: number[], looks: Look[]): UnitFrame {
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

const SHOT = 0;
const HIT = 1;
const REPAIR = 2;

function packEvent(event: BattleEvent, now: number): WireEvent {
  const age = now - event.tick;
  if (event.type === 'shot') return [SHOT, age, event.from, event.to, VOICES.indexOf(event.voice)];
  if (event.type === 'repair') return [REPAIR, age, event.from, event.to, event.amount];
  if (event.type !== 'hit') return event;
  return [
    HIT,
    age,
    event.from,
    event.to,
    event.amount,
    DAMAGE_TYPES.indexOf(event.damage),
    HIT_CAUSES.indexOf(event.cause),
  ];
}

function unpackEvent(event: WireEvent, now: number): BattleEvent {
  if (!Array.isArray(event)) return event;
  const common = { tick: now - at(event, 1), from: at(event, 2), to: at(event, 3) };
  const value = at(event, 4);
  if (event[0] === SHOT) return { ...common, type: 'shot', voice: at(VOICES, value) };
  if (event[0] === REPAIR) return { ...common, type: 'repair', amount: value };
  return {
    ...common,
    type: 'hit',
    amount: value,
    damage: at(DAMAGE_TYPES, at(event, 5)),
    cause: at(HIT_CAUSES, at(event, 6)),
  };
}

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
    for (const [id, { seenAt }] of this.#rows) {
      if (seenAt === this.#frames) continue;
      this.#rows.delete(id);
      wire.gone.push(id);
    }
    for (const key of REST_KEYS) {
      const text = JSON.stringify(frame[key]);
      if (this.#rest.get(key) !== text) Object.assign(wire.rest, { [key]: frame[key] });
      this.#rest.set(key, text);
    }
    return wire;
  }

  #encodeUnit(unit: UnitFrame, wire: WireFrame): void {
    const known = this.#rows.get(unit.id);
    const look = known?.look ?? this.#lookIndex(unit.look, wire);
    const row = rowOf(unit, look);
    const start = wire.units.push(unit.id, 0);
    let mask = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const change = (row[column] ?? 0) - (known?.row[column] ?? 0);
      if (change === 0) continue;
      mask |= 1 << column;
      wire.units.push(change);
    }
    if (mask === 0 && known) wire.units.length = start - 2;
    else wire.units[start - 1] = mask;
    if (known) Object.assign(known, { row, seenAt: this.#frames });
    else this.#rows.set(unit.id, { row, look, seenAt: this.#frames });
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
      const row = this.#units.get(id)?.row ?? Array.from({ length: COLUMNS }, () => 0);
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
