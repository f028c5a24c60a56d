/**
 * The units of a field, in the lists that the systems loop over. The index is derived from the state, and is not saved.
 * Rebuild it after a unit leaves the field. That makes a new one, so a loop over the old one is not disturbed.
 */
import type { Field, Unit } from '../state.ts';
import { triggerBit } from '../effects/triggerIndex.ts';
import { isBoss, isFlying, isStanding } from './units.ts';

/** Each list is in the order of the sides, then of the ids. */
export interface UnitIndex {
  /** Who is on their feet, by side. */
  sides: readonly [Unit[], Unit[]];
  standing: Unit[];
  /** Parallel to `standing`: the unit's guns have nothing to do before this tick. It may be too early, never too late. */
  gunsIdleUntil: number[];
  /** They move by their brains, where the Rust follows its flow field. */
  planners: Unit[];
  casters: Unit[];
  bosses: Unit[];
  blockable: Unit[];
  /** Wrecks that fight on. */
  turrets: Unit[];
  /** Units and commanders with an `always` or `every` rule. */
  pulsing: Unit[];
  /** By side: the units in each range of rows that has been searched since a unit entered or left it. */
  byRows: readonly [Map<number, Band>, Map<number, Band>];
}

export interface Band {
  from: number;
  to: number;
  units: Unit[];
}

const PULSING = triggerBit('always') | triggerBit('every');

const indexes = new WeakMap<Field, UnitIndex>();

export function unitIndexOf(field: Field): UnitIndex {
  return indexes.get(field) ?? rebuildIndex(field);
}

export function rebuildIndex(field: Field): UnitIndex {
  const unitIndex = buildIndex(field);
  indexes.set(field, unitIndex);
  return unitIndex;
}

export function buildIndex(field: Field): UnitIndex {
  const unitIndex: UnitIndex = {
    sides: [[], []],
    standing: [],
    gunsIdleUntil: [],
    planners: [],
    casters: [],
    bosses: [],
    blockable: [],
    turrets: [],
    pulsing: [],
    byRows: [new Map(), new Map()],
  };
  for (const team of field.teams) for (const unit of team.units) addToIndex(unitIndex, unit);
  return unitIndex;
}

/** The Rust arrives in hundreds, each the last of the second side, and is only added to the ends of the lists. */
export function indexWith(field: Field, newcomer: Unit): UnitIndex {
  const unitIndex = indexes.get(field);
  if (!unitIndex || newcomer !== field.teams[1].units.at(-1)) return rebuildIndex(field);
  addToIndex(unitIndex, newcomer);
  unitIndex.byRows[1].clear();
  return unitIndex;
}

function addToIndex(unitIndex: UnitIndex, unit: Unit): void {
  if (isListening(unit) && (unit.triggerBits & PULSING) !== 0) unitIndex.pulsing.push(unit);
  if (unit.wreck?.firePercent) unitIndex.turrets.push(unit);
  if (!isStanding(unit)) return;
  unitIndex.sides[unit.side].push(unit);
  unitIndex.standing.push(unit);
  unitIndex.gunsIdleUntil.push(0);
  if (unit.kit.skill) unitIndex.casters.push(unit);
  if (isBoss(unit)) unitIndex.bosses.push(unit);
  if (!unit.march) unitIndex.planners.push(unit);
  else if (!isFlying(unit) && !isBoss(unit)) unitIndex.blockable.push(unit);
}

/** Whether its rules hear of what happens. */
export function isListening(unit: Unit): boolean {
  return unit.state === 'standing' || unit.state === 'commander';
}
