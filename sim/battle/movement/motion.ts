/** Carries each unit toward its waypoint. */
import { TICKS_PER_SECOND, TILE } from '../../measures.ts';
import { isAt, moveToward, tileUnder } from './distance.ts';
import { leakAtBeacon } from '../outcome/leaks.ts';
import { chooseWaypoint, isStrayingInPanic } from './marching.ts';
import { changeTile } from './nearby.ts';
import { hasCrowded } from './flyerPursuit.ts';
import type { March, Unit } from '../state.ts';
import { hasAny, ROOTED } from '../statuses/statuses.ts';
import { doom, isThinking, type Tick } from '../tick.ts';
import { isBoss } from '../units/units.ts';

export function moveUnits(tick: Tick): void {
  for (const unit of tick.unitIndex.standing) {
    if (unit.blocker !== 0 || unit.windUp || unit.isBrownedOut || hasAny(unit, ROOTED)) continue;
    const stride = strideOf(unit);
    if (unit.march) march(tick, unit, unit.march, stride);
    else if (isAt(unit, unit.waypoint)) continue;
    else if (unit.holdsTile) walk(tick, unit, stride);
    else fly(tick, unit, stride);
  }
}

/** To the nearest whole number, in integer arithmetic. */
function strideOf({ stats }: Unit): number {
  return ((stats.speed + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND) | 0;
}

/** A step that has begun is always finished, however slow the machine has become. */
function walk(tick: Tick, unit: Unit, stride: number): void {
  moveToward(unit, unit.waypoint, Math.max(stride, TILE / 128));
  if (isAt(unit, unit.waypoint)) unit.restsUntil = tick.now + 1;
}

function fly(tick: Tick, unit: Unit, stride: number): void {
  const from = { x: unit.x, z: unit.z };
  moveToward(unit, unit.waypoint, stride);
  if (!hasCrowded(tick, unit, from)) return trackTile(tick, unit);
  unit.x = from.x;
  unit.z = from.z;
}

function march(tick: Tick, unit: Unit, route: March, stride: number): void {
  if (route.isHalted && !isThinking(tick, unit)) return;
  if (isStrayingInPanic(unit)) chooseWaypoint(tick, unit, route);
  const left = moveToward(unit, unit.waypoint, stride);
  trackTile(tick, unit);
  if (!isAt(unit, unit.waypoint)) return;
  chooseWaypoint(tick, unit, route);
  if (route.steps === 0 && isAt(unit, unit.waypoint) && !isBoss(unit)) return arrive(tick, unit, route);
  moveToward(unit, unit.waypoint, left);
  trackTile(tick, unit);
}

/** At its goal a thief is gone, and a looter turns toward the beacon. */
function arrive(tick: Tick, unit: Unit, route: March): void {
  if (!route.goal) return leakAtBeacon(tick, unit, route);
  delete route.goal;
  if (unit.kit.look.role === 'thief') doom(tick, unit, 'exit', 0, 0);
  else chooseWaypoint(tick, unit, route);
}

function trackTile(tick: Tick, unit: Unit): void {
  const isNearCentre =
    Math.abs(unit.x - unit.tile.x * TILE) < TILE / 2 && Math.abs(unit.z - unit.tile.z * TILE) < TILE / 2;
  if (!isNearCentre) changeTile(tick, unit, tileUnder(unit, unit.side));
}
