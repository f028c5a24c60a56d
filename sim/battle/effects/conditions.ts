import type { Condition } from '../../../content/schema/effects.ts';
import { BESIDE } from '../combat/damage.ts';
import { isWithin } from '../movement/distance.ts';
import { around } from '../movement/nearby.ts';
import type { Unit } from '../state.ts';
import { hasStatus } from '../statuses/statuses.ts';
import { chooseTarget } from '../combat/targeting.ts';
import type { Tick } from '../tick.ts';
import { forceOf, isBoss, isFlying, isPerched } from '../units/units.ts';
import { isRanged } from '../../blueprint/kit.ts';

export function meetsAll(tick: Tick, unit: Unit, conditions: readonly Condition[] | undefined): boolean {
  if (!conditions) return true;
  for (const condition of conditions)
    if (holds(tick, unit, condition) === (condition.not ?? false)) return false;
  return true;
}

function holds(tick: Tick, unit: Unit, condition: Condition): boolean {
  switch (condition.is) {
    case 'flying':
      return isFlying(unit);
    case 'elite':
      return unit.kit.look.kind === 'elite' || isBoss(unit);
    case 'boss':
      return isBoss(unit);
    case 'summon':
      return unit.summoner !== 0;
    case 'ranged':
      return isRanged(unit.kit);
    case 'perched':
      return isPerched(tick.plateau, unit);
    case 'blocked':
      return unit.blocker !== 0;
    case 'blocking':
      return unit.blocking > 0;
    case 'idle':
      return chooseTarget(tick, unit) === null;
    case 'halted':
      return unit.march?.isHalted ?? false;
    case 'alone':
      return !around(tick, unit.side, unit, BESIDE).some(
        (friend) => friend !== unit && !friend.kit.apart && isWithin(unit, friend, BESIDE),
      );
    case 'loaded':
      return unit.rounds > 0;
    case 'status':
      return hasStatus(unit, condition.status);
    case 'bursting':
      return unit.burst !== null && unit.burst.element === (condition.element ?? unit.burst.element);
    case 'tagged':
      return unit.kit.tags.includes(condition.tag);
    case 'healthBelow':
      return unit.health * 100 < unit.stats.health * condition.percent;
    case 'chargeBelow':
      return unit.charge * 100 < unit.stats.capacity * condition.percent;
    case 'members':
      return (forceOf(tick.field, unit)?.members[condition.bond] ?? 0) >= condition.count;
    case 'supplyBelow':
      return (forceOf(tick.field, unit)?.supply ?? 0) < condition.amount;
  }
}
