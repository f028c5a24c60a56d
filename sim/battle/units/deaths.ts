import type { Trigger } from '../../../content/schema/effects.ts';
import { indexOf } from '../../board/plateau.ts';
import { otherSide, type Side } from '../../board/tile.ts';
import { releaseBlocks } from '../movement/blocking.ts';
import { centreOf } from '../movement/distance.ts';
import { rebuildIndex } from './unitIndex.ts';
import type { Unit } from '../state.ts';
import { notify, notifySide, type Tick } from '../tick.ts';
import { forceOfSeat, isSkirmish, unitById } from './units.ts';
import { mayDecide } from '../work.ts';
import { MOST_SPOILS } from '../limits.ts';

/** All of a wave's dead go down before anyone hears of it, so no death comes before another. */
export function settleDeaths(tick: Tick): void {
  if (tick.doomed.length === 0) return;
  const dead = tick.doomed.splice(0).toSorted((a, b) => a.id - b.id);
  for (const unit of dead) takeDown(tick, unit);
  for (const unit of dead) {
    if (unit.doom) announce(tick, unit, unit.doom);
    unit.doom = null;
  }
}

/** A machine in an Expedition leaves a wreck that keeps its tile. Anything else is gone. */
export function takeDown(tick: Tick, unit: Unit): void {
  leaveField(tick, unit, unit.kit.look.kind === 'machine' && unit.holdsTile && !isSkirmish(tick.field));
}

export function leaveField(tick: Tick, unit: Unit, leavesWreck: boolean): void {
  releaseBlocks(tick, unit);
  unit.state = leavesWreck ? 'wreck' : 'gone';
  unit.deaths++;
  unit.health = 0;
  unit.target = 0;
  unit.windUp = null;
  unit.channel = null;
  unit.capture = null;
  unit.isOrdered = false;
  unit.isBrownedOut = false;
  tick.unitIndex = rebuildIndex(tick.field);
  if (leavesWreck) {
    unit.wreck = { since: tick.now, until: tick.now + unit.stats.redeploy, waiting: 'timer' };
    unit.waypoint = centreOf(unit.tile);
  } else if (unit.holdsTile) {
    tick.field.holders[indexOf(tick.plateau, unit.tile)] = 0;
  }
  // A unit that falls is last seen over the hole; a wreck lies on its own tile.
  if (leavesWreck || unit.doom?.how === 'fell') {
    unit.x = unit.waypoint.x;
    unit.z = unit.waypoint.z;
  }
}

function announce(tick: Tick, unit: Unit, { by, how, depth }: NonNullable<Unit['doom']>): void {
  const killer = how === 'exit' ? null : unitById(tick.field, by);
  tick.field.events.push({
    tick: tick.now,
    type: 'death',
    unit: unit.id,
    by: killer?.id ?? 0,
    how,
    x: unit.x,
    z: unit.z,
  });
  // A summon whose time is up, or prey that has become ammunition, leaves by nobody's doing and is not mourned.
  if (by === 0) return;
  const tell = (side: Side, trigger: Trigger) => {
    if (mayDecide(tick, unit.side)) notifySide(tick, side, trigger, unit, depth);
  };
  notify(tick, unit, 'death', killer, depth);
  tell(unit.side, 'allyDeath');
  if (how === 'exit') return;
  if (killer && killer.side !== unit.side) {
    killer.tally.kills++;
    notify(tick, killer, 'kill', unit, depth);
  }
  reward(tick, unit, killer);
  tell(otherSide(unit.side), 'foeDeath');
  if (how === 'fell') tell(otherSide(unit.side), 'foeFall');
}

/** An enemy that the Rust itself destroyed still pays, to the first force on the field. */
function reward(tick: Tick, enemy: Unit, killer: Unit | null): void {
  const force = (killer && forceOfSeat(tick.field, killer)) ?? tick.field.forces[0];
  if (!enemy.march || !force) return;
  if (enemy.march.bounty > 0) force.gains.bounties.push({ seat: enemy.seat, credits: enemy.march.bounty });
  if (enemy.kit.look.kind === 'elite' && force.gains.elites.length < MOST_SPOILS)
    force.gains.elites.push(enemy.kit.look.id);
  const { salvage } = enemy.kit.look;
  if (salvage !== undefined) (force.gains.salvage ??= []).push({ seat: enemy.seat, part: salvage });
  if (enemy.seat !== force.seat && enemy.summoner === 0) (force.gains.rescued ??= []).push(enemy.seat);
}
