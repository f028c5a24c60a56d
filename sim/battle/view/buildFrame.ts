import type { Ruleset } from '../../../content/ruleset.ts';
import { SIDES } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { TICKS_PER_SECOND, toTicks } from '../../measures.ts';
import type { BattleEvent, FieldFrame, ForceFrame, Frame, MarkFrame, UnitFrame } from './frame.ts';
import { statusesIn } from '../statuses/statusBits.ts';
import { isDraining } from '../outcome/assault.ts';
import { shownGauge } from '../statuses/elements.ts';
import type { Battle, Field, Force, Unit } from '../state.ts';
import { canAct } from '../statuses/statuses.ts';
import { isBoss, isOnField } from '../units/units.ts';
import { arrivalsOn } from '../outcome/objectives.ts';
import { pairFrameOf } from './pairFrame.ts';
import { withinEventLimit } from '../limits.ts';

/** One field as a client sees it. `events` are those that the caller has collected since its last frame. */
export function frameOf(battle: Battle, fieldIndex: number, events: BattleEvent[]): Frame {
  const field = at(battle.fields, fieldIndex);
  const { ruleset, tick } = battle;
  const units: UnitFrame[] = [];
  for (const team of field.teams) {
    for (const unit of team.units) if (isOnField(unit)) units.push(unitFrame(ruleset, unit, tick));
  }
  return { tick, units, ...fieldFrameOf(battle, field), events: withinEventLimit(events) };
}

export function fieldFrameOf(battle: Battle, field: Field): FieldFrame {
  const { tick, assault } = battle;
  return {
    marks: markFrames(field),
    forces: field.forces.map((force) => forceFrame(battle, force)),
    waiting: field.spawns.length,
    plot: field.plot,
    arrivals: arrivalsOn(field),
    assault: assault && { ...assault, draining: isDraining(battle.ruleset, tick) },
    ...(field.pair && { pair: pairFrameOf(battle, field, field.pair) }),
  };
}

export function isPlotting(unit: Unit): boolean {
  return unit.march !== null && unit.march.isHalted && !isBoss(unit) && canAct(unit);
}

export function chargePercentOf({ charge, stats }: Unit): number {
  return stats.capacity === 0 ? 0 : Math.round((charge * 100) / stats.capacity);
}

export function rangeOf({ stats }: Unit): number {
  return stats.weapons[0]?.cover.max ?? 0;
}

function unitFrame(ruleset: Ruleset, unit: Unit, now: number): UnitFrame {
  const { stats, wreck } = unit;
  return {
    id: unit.id,
    look: unit.kit.look,
    side: unit.side,
    seat: unit.seat,
    piece: unit.piece,
    x: unit.x,
    z: unit.z,
    facing: unit.facing,
    health: unit.health,
    maxHealth: stats.health,
    shield: wreck ? 0 : unit.shield,
    charge: chargePercentOf(unit),
    move: stats.move,
    holdsTile: unit.holdsTile,
    tileX: unit.tile.x,
    tileZ: unit.tile.z,
    range: rangeOf(unit),
    target: unit.target,
    channel: unit.channel?.target ?? 0,
    statuses: statusesIn(wreck ? 0 : unit.statusBits),
    brownOut: unit.isBrownedOut,
    plotting: isPlotting(unit),
    gauge: wreck ? null : shownGauge(ruleset, unit, now),
    wreck: wreckFrame(unit, now),
  };
}

export function wreckFrame({ wreck }: Unit, now: number): UnitFrame['wreck'] {
  if (!wreck) return null;
  const { since, until, waiting } = wreck;
  return {
    waiting,
    seconds: Math.max(0, Math.ceil((until - now) / TICKS_PER_SECOND)),
    percent: Math.min(100, Math.trunc(((now - since) * 100) / (until - since))),
  };
}

function markFrames(field: Field): MarkFrame[] {
  const marks: MarkFrame[] = [];
  for (const side of SIDES) {
    for (const { id, kind, x, z, radius, from, until } of field.teams[side].marks) {
      if (kind !== 'art' && kind !== 'landing')
        marks.push({ id, kind, side, x, z, radius, fromTick: from, untilTick: until });
    }
  }
  return marks;
}

function forceFrame(
  { ruleset, fields, tick: now }: Battle,
  { seat, supply, commandPoints, reserve }: Force,
): ForceFrame {
  const { seconds, most } = ruleset.battle.commandPoints;
  const period = toTicks(seconds);
  const nextPoint = commandPoints >= most ? 0 : Math.trunc(((now % period) * 100) / period);
  const canSendReserve =
    reserve?.status === 'home' &&
    fields.some(({ forces, ending }) => !ending && forces.some((force) => force.seat === reserve.seat));
  return { seat, supply, commandPoints, nextPoint, canSendReserve };
}
