/** A seat's supply and command points, and the wrecks that supply brings back. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { indexOf } from '../../board/plateau.ts';
import { TICKS_PER_SECOND, toTicks } from '../../measures.ts';
import { enter } from './entering.ts';
import type { Force, Unit } from '../state.ts';
import type { Tick } from '../tick.ts';

export function resupply(tick: Tick): void {
  const { supply, commandPoints } = tick.ruleset.battle;
  for (const force of tick.field.forces) {
    if (tick.now % TICKS_PER_SECOND === 0) force.supply += supply.perSecond;
    if (tick.now % toTicks(commandPoints.seconds) === 0) gainCommandPoints(tick.ruleset, force, 1);
    redeployWrecks(tick, force);
  }
}

export function gainCommandPoints(ruleset: Ruleset, force: Force, points: number): void {
  force.commandPoints = Math.max(
    0,
    Math.min(ruleset.battle.commandPoints.most, force.commandPoints + points),
  );
}

function redeployCost(ruleset: Ruleset, unit: Unit): number {
  const { redeploy } = ruleset.battle;
  return redeploy.supply + redeploy.supplyPerTier * unit.kit.tier;
}

/** A wreck keeps its tile, so this only guards against a fault elsewhere. */
export function hasItsTile(tick: Tick, unit: Unit): boolean {
  const holder = tick.field.holders[indexOf(tick.plateau, unit.tile)];
  return holder === unit.id || holder === 0;
}

/** The longest fallen first: while it waits for supply, so do all the others. */
function redeployWrecks(tick: Tick, force: Force): void {
  const { units } = tick.field.teams[force.side];
  const isDue = (unit: Unit) =>
    unit.wreck !== null && unit.seat === force.seat && unit.wreck.until <= tick.now;
  if (!units.some(isDue)) return;
  let isShort = false;
  for (const unit of units.filter(isDue).toSorted((a, b) => (a.wreck?.since ?? 0) - (b.wreck?.since ?? 0))) {
    if (!unit.wreck) continue;
    if (!hasItsTile(tick, unit)) {
      unit.wreck.waiting = 'tile';
    } else if (isShort || force.supply < redeployCost(tick.ruleset, unit)) {
      unit.wreck.waiting = 'supply';
      isShort = true;
    } else {
      force.supply -= redeployCost(tick.ruleset, unit);
      enter(tick, unit, unit.tile, 0);
    }
  }
}
