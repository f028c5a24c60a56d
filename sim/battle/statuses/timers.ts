/** All that happens to a unit because time passes. */
import { FOREVER, TICKS_PER_SECOND } from '../../measures.ts';
import { runBlight } from './blight.ts';
import { finishCapture } from '../combat/captures.ts';
import { runBattery } from '../combat/charge.ts';
import { decay, endBurst } from './elements.ts';
import { endModifiers, refreshStats } from './modifiers.ts';
import type { Unit } from '../state.ts';
import { endStatuses } from './statuses.ts';
import { doom, type Tick } from '../tick.ts';

export function runTimers(tick: Tick): void {
  for (const unit of tick.unitIndex.standing) {
    if (unit.nextExpiry <= tick.now) expire(tick, unit);
    if (unit.leavesAt <= tick.now) doom(tick, unit, 'exit', 0, 0);
    if (unit.capture) finishCapture(tick, unit, unit.capture);
    if (unit.isBrownedOut) unit.tally.brownOutTicks++;
  }
  if (tick.now % TICKS_PER_SECOND === 0) {
    for (const unit of tick.unitIndex.standing) {
      runBattery(tick, unit);
      decay(tick, unit);
      runBlight(tick, unit);
    }
  }
  refreshStats(tick);
}

function expire(tick: Tick, unit: Unit): void {
  // Most often it has been renewed by its aura.
  unit.nextExpiry = nextExpiryOf(unit);
  if (unit.nextExpiry > tick.now) return;
  const hasRunOut = ({ until }: { until: number }) => until <= tick.now;
  endModifiers(tick, unit, hasRunOut);
  if (unit.statuses.some(hasRunOut)) endStatuses(tick, unit, hasRunOut);
  if (unit.burst && hasRunOut(unit.burst)) endBurst(tick, unit);
  unit.nextExpiry = nextExpiryOf(unit);
}

function nextExpiryOf({ burst, modifiers, statuses }: Unit): number {
  let next = burst?.until ?? FOREVER;
  for (const { until } of modifiers) next = Math.min(next, until);
  for (const { until } of statuses) next = Math.min(next, until);
  return next;
}
