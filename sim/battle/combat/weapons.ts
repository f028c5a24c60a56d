import type { Action, Condition, Step } from '../../../content/schema/effects.ts';
import { isMelee, type Weapon } from '../../blueprint/kit.ts';
import { payloadOf } from '../effects/payloads.ts';
import { at } from '../../lookup.ts';
import { FOREVER, TICKS_PER_SECOND, toDistance, toTicks } from '../../measures.ts';
import { canPayForShot, changeCharge } from './charge.ts';
import { isAt, isWithin } from '../movement/distance.ts';
import { placeMark } from './placeMark.ts';
import { around } from '../movement/nearby.ts';
import type { Gun, Unit } from '../state.ts';
import { AFRAID, canAct, hasAny } from '../statuses/statuses.ts';
import { chooseTarget, facingToward, isMending, reachesHeightOf, sideAimedAt, turns } from './targeting.ts';
import { intend, notify, originOf, originWith, THINK_TICKS, type Origin, type Tick } from '../tick.ts';
import { standingById } from '../units/units.ts';
import { COSTS, mayDecide, spend } from '../work.ts';

export function fireWeapons(tick: Tick): void {
  const { standing, gunsIdleUntil } = tick.unitIndex;
  for (let place = 0; place < standing.length; place++) {
    const unit = standing[place];
    if (unit && (gunsIdleUntil[place] ?? 0) <= tick.now) gunsIdleUntil[place] = workGuns(tick, unit);
  }
}

/** Returns the next tick on which they have something to do. */
function workGuns(tick: Tick, unit: Unit): number {
  if (unit.windUp && mayDecide(tick, unit.side)) windUp(tick, unit, unit.windUp);
  let soonest = FOREVER;
  for (let index = 0; index < unit.guns.length; index++) {
    const gun = unit.guns[index];
    if (!gun) continue;
    if (gun.readyAt <= tick.now && canFire(unit) && mayDecide(tick, unit.side)) aim(tick, unit, gun, index);
    soonest = Math.min(soonest, gun.readyAt);
  }
  return unit.windUp ? tick.now + 1 : soonest;
}

function canFire(unit: Unit): boolean {
  const isMidStep = unit.holdsTile && !isAt(unit, unit.waypoint);
  return canAct(unit) && !unit.windUp && !unit.channel && !isMidStep && !hasAny(unit, AFRAID);
}

function aim(tick: Tick, unit: Unit, gun: Gun, index: number): void {
  const weapon = at(unit.kit.weapons, index);
  const target = chooseTarget(tick, unit, index);
  if (index === 0) unit.target = target?.id ?? 0;
  if (!target || !canPayForShot(tick.ruleset, unit, weapon.shotCost)) {
    gun.readyAt = tick.now + THINK_TICKS;
    return;
  }
  if (turns(unit) && !unit.march) unit.facing = facingToward(unit, unit.tile, target);
  const delay = toTicks(weapon.windUp);
  gun.readyAt = tick.now + Math.max(delay + 1, at(unit.stats.weapons, index).interval);
  if (unit.lostAttacks > 0) {
    unit.lostAttacks--;
    return;
  }
  gun.shots++;
  if (gun.shots === weapon.ammunition) gun.readyAt = FOREVER;
  if (delay > 0) unit.windUp = { gun: index, target: target.id, until: tick.now + delay };
  else shoot(tick, unit, index, target);
}

/** A stun spoils the shot for good. If only its target has gone, the shot is kept. */
function windUp(tick: Tick, unit: Unit, { gun, target, until }: NonNullable<Unit['windUp']>): void {
  if (canAct(unit) && tick.now < until) return;
  unit.windUp = null;
  if (!canAct(unit)) return;
  const victim = standingById(tick.field, target) ?? chooseTarget(tick, unit, gun);
  if (victim) shoot(tick, unit, gun, victim);
  else unit.guns[gun] = { readyAt: tick.now + THINK_TICKS, shots: at(unit.guns, gun).shots - 1 };
}

function shoot(tick: Tick, unit: Unit, gun: number, target: Unit): void {
  const weapon = at(unit.kit.weapons, gun);
  const { attack, splash } = at(unit.stats.weapons, gun);
  changeCharge(tick, unit, -Math.round(weapon.shotCost));
  unit.firedAt = tick.now;
  notify(tick, unit, 'attack', target);
  discharge(tick, unit, weapon, attack, splash, target, 0);
}

/** The shot itself, whoever pays for it and whoever the weapon belongs to. */
export function discharge(
  tick: Tick,
  unit: Unit,
  weapon: Weapon,
  attack: number,
  splash: number,
  target: Unit,
  depth: number,
): void {
  tick.field.stirredAt = tick.now;
  tick.field.events.push({ tick: tick.now, type: 'shot', from: unit.id, to: target.id, voice: weapon.voice });
  const origin = originOf(unit, { kind: 'part', id: weapon.part }, 'attack');
  origin.other = target;
  origin.depth = depth;
  const actions = shotActions(weapon, attack);
  spend(tick, actions.length * COSTS.landing);
  if (weapon.homing > 0 || weapon.fuse > 0) return launch(tick, origin, weapon, actions, splash, target);
  for (const action of actions) intend(tick, origin, action, [target]);
  if (splash > 0) spill(tick, originWith(origin, { cause: 'splash' }), weapon, actions, splash, target);
}

function spill(
  tick: Tick,
  origin: Origin,
  weapon: Weapon,
  actions: Action[],
  radius: number,
  target: Unit,
): void {
  const mends = isMending(weapon);
  if (!mends) tick.field.events.push({ tick: tick.now, type: 'blast', x: target.x, z: target.z, radius });
  const splashed = around(tick, sideAimedAt(origin.holder, weapon), target, radius).filter(
    (other) =>
      isWithin(target, other, radius) &&
      other !== target &&
      (mends ? !other.kit.apart : reachesHeightOf(weapon, other)),
  );
  for (const action of actions) intend(tick, origin, action, splashed);
}

/** A shot that takes time. Its damage is fixed now, and lands whatever becomes of the shooter. */
function launch(
  tick: Tick,
  origin: Origin,
  weapon: Weapon,
  actions: Action[],
  splash: number,
  target: Unit,
): void {
  const isHoming = weapon.homing > 0;
  const radius = isHoming ? splash : Math.max(splash, toDistance(0.5));
  const area: Step['to'] = isMending(weapon) ? { who: 'friends' } : { who: 'foes', where: heightsOf(weapon) };
  const start = isHoming ? origin.holder : target;
  placeMark(tick.field, origin.holder.side, {
    kind: isHoming ? 'missile' : 'strike',
    x: start.x,
    z: start.z,
    radius,
    from: tick.now,
    until: isHoming ? FOREVER : tick.now + toTicks(weapon.fuse),
    speed: toDistance(weapon.homing / TICKS_PER_SECOND),
    payload: payloadOf(origin, [{ to: radius > 0 ? area : 'other', do: actions }]),
  });
}

function heightsOf(weapon: Weapon): Condition[] {
  if (weapon.hits === 'air') return [{ is: 'flying' }];
  return weapon.hits === 'ground' || isMelee(weapon) ? [{ is: 'flying', not: true }] : [];
}

/** A shot, in the words of the effect vocabulary. */
function shotActions(weapon: Weapon, amount: number): Action[] {
  const { type } = weapon;
  if (type === 'repair') return [{ act: 'repair', amount }];
  if (type === 'recharge') return [{ act: 'charge', amount }];
  const actions: Action[] = [{ act: 'damage', amount, type }];
  if (weapon.knockback > 0) actions.push({ act: 'push', force: weapon.knockback });
  if (weapon.stun > 0) actions.push({ act: 'status', status: 'stun', seconds: weapon.stun });
  if (weapon.shred > 0) actions.push({ act: 'status', status: 'shred', seconds: weapon.shred });
  if (weapon.batteryDamage > 0) actions.push({ act: 'drain', amount: weapon.batteryDamage });
  if (weapon.buildUp) actions.push({ act: 'buildUp', ...weapon.buildUp });
  return actions;
}
