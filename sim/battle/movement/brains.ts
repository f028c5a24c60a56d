/** Where a machine steps next. In an Expedition it stays within its move points of its post. */
import type { Movement } from '../../../content/schema/parts.ts';
import { findNearest, findPath, reachFrom, type IsOpen, type Reached } from '../../board/paths.ts';
import { facingAlong, otherSide, sameTile, stepsBetween, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { toTicks } from '../../measures.ts';
import type { Activity } from '../view/unitCard.ts';
import { claim, claimableBy } from './claims.ts';
import { isAt } from './distance.ts';
import { allOf, nearest } from './nearby.ts';
import { pursue } from './flyerPursuit.ts';
import type { Unit } from '../state.ts';
import { AFRAID, canAct, hasAny, ROOTED } from '../statuses/statuses.ts';
import {
  canSee,
  reachesHeightOf,
  chooseTarget,
  isInReach,
  isMending,
  rankByWounds,
  sideAimedAt,
  turns,
  wants,
} from '../combat/targeting.ts';
import { foesOf, isThinking, notify, type Tick } from '../tick.ts';
import { isPerched, isSkirmish } from '../units/units.ts';
import { mayDecide } from '../work.ts';

/** Where a brain wants to be, and why. */
interface Plan {
  goal: Tile;
  activity: Activity;
}

/** A brain weighs only this many of the nearest targets when it looks for a tile to fire from. */
const QUARRIES = 4;
/** A kiter backs away from a foe this close. */
const KITING_DISTANCE = 2;

export function planSteps(tick: Tick): void {
  for (const unit of tick.unitIndex.planners) {
    if (!canAct(unit) || hasAny(unit, ROOTED)) continue;
    if (!unit.holdsTile) {
      if (isThinking(tick, unit) && mayDecide(tick, unit.side)) pursue(tick, unit);
    } else if (isAt(unit, unit.waypoint) && isDue(tick, unit) && mayDecide(tick, unit.side)) {
      follow(tick, unit, planFor(tick, unit));
    }
  }
}

/** One that is under way plans each step as it ends the last, so that it walks without a stutter. */
function isDue(tick: Tick, unit: Unit): boolean {
  if (unit.windUp || unit.channel || unit.restsUntil > tick.now) return false;
  return unit.restsUntil === tick.now || isThinking(tick, unit);
}

export function canWalk(unit: Unit): boolean {
  return unit.holdsTile && unit.kit.locomotion !== 'fixed' && unit.stats.speed > 0;
}

function stay(unit: Unit, activity: Activity): Plan {
  return { goal: unit.tile, activity };
}

/** Nothing comes to a machine in a Skirmish as the Rust does, so one that only waited would sit the fight out. */
function movementOf(tick: Tick, unit: Unit): Movement {
  const { movement } = unit.kit.brain;
  const waits = movement === 'hold' || movement === 'guard';
  return waits &&
    isSkirmish(tick.field) &&
    tick.now - unit.firedAt > toTicks(tick.ruleset.battle.patienceSeconds)
    ? 'advance'
    : movement;
}

function planFor(tick: Tick, unit: Unit): Plan {
  if (unit.isOrdered) return { goal: unit.post, activity: 'followingOrder' };
  if (!canWalk(unit) || unit.blocking > 0 || isPerched(tick.plateau, unit))
    return stay(unit, 'nothingInRange');
  if (hasAny(unit, AFRAID)) return retreat(tick, unit, () => true) ?? stay(unit, 'fleeing');
  const home: Plan = {
    goal: unit.post,
    activity: sameTile(unit.tile, unit.post) ? 'nothingInRange' : 'returning',
  };
  switch (movementOf(tick, unit)) {
    case 'hold':
    case 'shadow':
      return home;
    case 'guard':
      return engage(tick, unit) ?? home;
    case 'advance':
    case 'march':
      return engage(tick, unit) ?? closeIn(tick, unit) ?? home;
    case 'kite':
      return kite(tick, unit) ?? engage(tick, unit) ?? closeIn(tick, unit) ?? home;
    case 'escort':
      return engage(tick, unit) ?? escort(tick, unit) ?? closeIn(tick, unit) ?? home;
  }
}

function openTo(tick: Tick, unit: Unit): IsOpen {
  const movement = movementOf(tick, unit);
  const roams = isSkirmish(tick.field) && movement !== 'guard' && movement !== 'hold';
  // One that was pushed off its tether may still walk back in.
  const tether =
    roams || unit.isOrdered ? Infinity : Math.max(unit.stats.move, stepsBetween(unit.tile, unit.post));
  const isLegal = claimableBy(tick, unit, 'walk');
  return (tile) => stepsBetween(tile, unit.post) <= tether && isLegal(tile);
}

function reachOf(tick: Tick, unit: Unit, limit = Infinity): Reached[] {
  return reachFrom(tick.plateau, unit.tile, limit, unit.side, openTo(tick, unit));
}

function quarriesOf(tick: Tick, unit: Unit): Unit[] {
  const [weapon] = unit.kit.weapons;
  if (!weapon) return [];
  return nearest(tick, sideAimedAt(unit, weapon), unit, QUARRIES, (other) => wants(unit, weapon, other));
}

/** Stands where it has a target; else goes to the nearest tile that would give it one. */
function engage(tick: Tick, unit: Unit): Plan | null {
  if (chooseTarget(tick, unit)) return stay(unit, 'nothingInRange');
  const quarries = quarriesOf(tick, unit);
  if (quarries.length === 0) return null;
  const { cover } = at(unit.stats.weapons, 0);
  const goal = findNearest(tick.plateau, unit.tile, unit.side, openTo(tick, unit), (tile) =>
    quarries.some((other) => isInReach(tick, unit, cover, other, tile)),
  );
  return goal ? { goal, activity: 'closingIn' } : null;
}

function tileNearest(tick: Tick, unit: Unit, other: Unit): Tile {
  return reachOf(tick, unit).reduce((best, tile) =>
    stepsBetween(tile, other.tile) < stepsBetween(best, other.tile) ? tile : best,
  );
}

/** No tile within its reach covers a foe, so it gets as near to one as it can. */
function closeIn(tick: Tick, unit: Unit): Plan | null {
  const [weapon] = unit.kit.weapons;
  const isQuarry = (foe: Unit) =>
    (!weapon || isMending(weapon) || reachesHeightOf(weapon, foe)) && canSee(unit, foe, false);
  const [quarry] = nearest(tick, otherSide(unit.side), unit, 1, isQuarry);
  if (!quarry) return foesOf(tick, unit).length > 0 ? stay(unit, 'unreachable') : null;
  const goal = tileNearest(tick, unit, quarry);
  return { goal, activity: sameTile(goal, unit.tile) ? 'unreachable' : 'closingIn' };
}

/** Keeps beside the most wounded friend who is not an escort too; among the unhurt, the nearest. */
function escort(tick: Tick, unit: Unit): Plan | null {
  const isWard = (friend: Unit) => friend.holdsTile && friend.kit.brain.movement !== 'escort';
  const wards = allOf(tick, unit.side).filter(isWard);
  const worst = Math.min(...wards.map(rankByWounds));
  const [ward] = nearest(
    tick,
    unit.side,
    unit,
    1,
    (friend) => isWard(friend) && rankByWounds(friend) === worst,
  );
  return ward ? { goal: tileNearest(tick, unit, ward), activity: 'escorting' } : null;
}

/** Between shots, steps away from a close foe to a tile that still covers it. */
function kite(tick: Tick, unit: Unit): Plan | null {
  const [gun] = unit.guns;
  if (!gun || gun.readyAt <= tick.now) return null;
  const { cover } = at(unit.stats.weapons, 0);
  return retreat(
    tick,
    unit,
    (tile, foe) =>
      stepsBetween(unit.tile, foe.tile) <= KITING_DISTANCE && isInReach(tick, unit, cover, foe, tile),
  );
}

function retreat(tick: Tick, unit: Unit, suits: (tile: Tile, foe: Unit) => boolean): Plan | null {
  const [foe] = nearest(tick, otherSide(unit.side), unit, 1, () => true);
  if (!foe) return null;
  const goal = reachOf(tick, unit, 1).findLast(
    (tile) => stepsBetween(tile, foe.tile) > stepsBetween(unit.tile, foe.tile) && suits(tile, foe),
  );
  return goal ? { goal, activity: 'backingOff' } : null;
}

function wayTo(tick: Tick, unit: Unit, goal: Tile): Tile[] {
  if (sameTile(goal, unit.tile)) return [];
  return findPath(tick.plateau, unit.tile, goal, unit.side, openTo(tick, unit)) ?? [];
}

/** The way that a machine would take if it planned now. Asking changes nothing. */
export function intendedPath(tick: Tick, unit: Unit): Tile[] {
  return wayTo(tick, unit, planFor(tick, unit).goal);
}

function follow(tick: Tick, unit: Unit, { goal, activity }: Plan): void {
  const [tile] = wayTo(tick, unit, goal);
  if (!tile) {
    // An order whose way has closed ends where the machine stands.
    if (unit.isOrdered) {
      unit.post = unit.tile;
      notify(tick, unit, 'moved', null);
    }
    unit.isOrdered = false;
    unit.activity = activity === 'unreachable' || activity === 'escorting' ? activity : 'nothingInRange';
    return;
  }
  unit.activity = activity;
  if (!unit.isOrdered && movementOf(tick, unit) !== unit.kit.brain.movement) unit.post = tile;
  const facing = turns(unit)
    ? facingAlong(tile.x - unit.tile.x, tile.z - unit.tile.z, unit.facing)
    : unit.facing;
  claim(tick, { unit, tile, how: 'step', facing, depth: 0 });
}
