/**
 * Who is on a field, in the lists that the systems walk, so that none has to look at units that are not its business.
 * A roll follows from the state and is no part of it. Whoever leaves gets a new roll called, so a loop over the old one
 * goes on undisturbed. Nobody enters during such a loop.
 */
import type { Field, Unit } from '../state.ts';
import { triggerBit } from '../effects/triggerIndex.ts';
import { isBoss, isFlying, isStanding } from './units.ts';

/** Each list is in the order of the sides, then of the ids. */
export interface Roll {
  /** Who is on their feet, by side. */
  sides: readonly [Unit[], Unit[]];
  standing: Unit[];
  /** They move by their brains, where the Rust follows its flow field. */
  planners: Unit[];
  casters: Unit[];
  bosses: Unit[];
  blockable: Unit[];
  /** Units and commanders with an `always` or `every` rule. */
  pulsing: Unit[];
  /** By side: the bands of rows that have been searched since anyone changed row. */
  bands: readonly [Map<number, Unit[]>, Map<number, Unit[]>];
}

const PULSING = triggerBit('always') | triggerBit('every');

const rolls = new WeakMap<Field, Roll>();

export function rollOf(field: Field): Roll {
  return rolls.get(field) ?? callRoll(field);
}

export function callRoll(field: Field): Roll {
  const roll = freshRollOf(field);
  rolls.set(field, roll);
  return roll;
}

export function freshRollOf(field: Field): Roll {
  const roll: Roll = {
    sides: [[], []],
    standing: [],
    planners: [],
    casters: [],
    bosses: [],
    blockable: [],
    pulsing: [],
    bands: [new Map(), new Map()],
  };
  for (const team of field.teams) for (const unit of team.units) enrol(roll, unit);
  return roll;
}

/** The Rust arrives in hundreds, each the last of the second side, and is only added to the ends of the lists. */
export function rollWith(field: Field, newcomer: Unit): Roll {
  const roll = rolls.get(field);
  if (!roll || newcomer !== field.teams[1].units.at(-1)) return callRoll(field);
  enrol(roll, newcomer);
  roll.bands[1].clear();
  return roll;
}

function enrol(roll: Roll, unit: Unit): void {
  if (isListening(unit) && (unit.triggerBits & PULSING) !== 0) roll.pulsing.push(unit);
  if (!isStanding(unit)) return;
  roll.sides[unit.side].push(unit);
  roll.standing.push(unit);
  if (unit.kit.skill) roll.casters.push(unit);
  if (isBoss(unit)) roll.bosses.push(unit);
  if (!unit.march) roll.planners.push(unit);
  else if (!isFlying(unit) && !isBoss(unit)) roll.blockable.push(unit);
}

/** Whether its rules hear of what happens. */
export function isListening(unit: Unit): boolean {
  return unit.state === 'standing' || unit.state === 'commander';
}
