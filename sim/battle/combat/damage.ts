import type { Ruleset } from '../../../content/ruleset.ts';
import type { DamageType } from '../../../content/schema/terms.ts';
import type { Stats } from '../../blueprint/stats.ts';
import { percentOf, TILE } from '../../measures.ts';
import type { HitCause } from '../view/frame.ts';
import { isWithin } from '../movement/distance.ts';
import { around } from '../movement/nearby.ts';
import type { Unit } from '../state.ts';
import { endStatuses, giveStatus, hasStatus } from '../statuses/statuses.ts';
import { doom, notify, type Origin, type Tick } from '../tick.ts';
import { isMelee } from '../../blueprint/kit.ts';
import { COSTS, spend } from '../work.ts';
import { isSkirmish } from '../units/units.ts';
import { overtimePercent } from './overtime.ts';

/** Takes in the eight tiles round a unit. */
export const BESIDE = TILE * 1.5;

function damageAfterDefence(
  ruleset: Ruleset,
  attack: number,
  type: DamageType,
  pierce: number,
  defence: Stats,
): number {
  if (type === 'true' || attack <= 0) return Math.max(0, attack);
  const { armour, resistance, vulnerability } = defence;
  const through =
    type === 'kinetic'
      ? attack - percentOf(armour, 100 - pierce)
      : percentOf(attack, 100 - Math.min(resistance, percentOf(resistance, 100 - pierce)));
  const least = Math.ceil((attack * ruleset.battle.minimumDamagePercent) / 100);
  return Math.max(least, percentOf(through, 100 + vulnerability));
}

export function dealDamage(tick: Tick, origin: Origin, victim: Unit, attack: number, type: DamageType): void {
  const { holder, cause, depth } = origin;
  const pierce = origin.source.kind === 'element' ? 0 : holder.stats.pierce;
  const overtime = isSkirmish(tick.field) ? percentOf(attack, overtimePercent(tick.ruleset, tick.now)) : 0;
  const through = damageAfterDefence(tick.ruleset, attack + overtime, type, pierce, victim.stats);
  const damage = isCoveredFrom(victim, origin)
    ? through - percentOf(through, tick.ruleset.battle.statuses.coveredPercent)
    : through;
  const lost = wound(
    tick,
    origin,
    victim,
    damage - spreadToFriends(tick, origin, victim, damage, type),
    type,
    cause,
  );
  if (lost === 0) return;
  const isWeapon = cause === 'attack' || cause === 'splash';
  if (isWeapon) notify(tick, holder, 'hit', victim, depth, lost);
  // An answer to being hurt is not answered in turn, or two thorny units would trade it back and forth.
  const isBlow = isWeapon || cause === 'effect' || cause === 'chain';
  if (isBlow && origin.trigger !== 'hurt' && holder !== victim)
    notify(tick, victim, 'hurt', holder, depth, lost);
}

function isCoveredFrom(victim: Unit, { holder, source, cause }: Origin): boolean {
  if (cause !== 'attack' || !hasStatus(victim, 'covered')) return false;
  return holder.kit.weapons.some((weapon) => weapon.part === source.id && !weapon.lobbed && !isMelee(weapon));
}

/** Friends beside the victim take equal parts of its `share`. What they take goes no further. Returns the sum. */
function spreadToFriends(tick: Tick, origin: Origin, victim: Unit, damage: number, type: DamageType): number {
  if (victim.stats.share === 0 || victim.health === 0 || origin.holder.side === victim.side) return 0;
  const bearers = around(tick, victim.side, victim, BESIDE).filter(
    (friend) =>
      friend !== victim && friend.health > 0 && !friend.kit.apart && isWithin(victim, friend, BESIDE),
  );
  if (bearers.length === 0) return 0;
  spend(tick, bearers.length * COSTS.landing);
  const each = Math.trunc(percentOf(damage, victim.stats.share) / bearers.length);
  for (const bearer of bearers) wound(tick, origin, bearer, each, type, 'shared');
  return each * bearers.length;
}

/** Returns what the shield and health really lost. */
function wound(
  tick: Tick,
  origin: Origin,
  victim: Unit,
  damage: number,
  type: DamageType,
  cause: HitCause,
): number {
  const absorbed = Math.min(victim.shield, damage);
  const lost = absorbed + Math.min(victim.health, damage - absorbed);
  if (lost === 0) return 0;
  victim.shield -= absorbed;
  victim.health -= lost - absorbed;
  if (absorbed > 0 && victim.shield === 0) endStatuses(tick, victim, ({ status }) => status === 'shield');
  const { holder } = origin;
  holder.tally.dealt += lost;
  victim.tally.taken += lost;
  tick.field.events.push({
    tick: tick.now,
    type: 'hit',
    from: holder.id,
    to: victim.id,
    amount: lost,
    damage: type,
    cause,
  });
  if (victim.health === 0) doom(tick, victim, 'destroyed', holder.id, origin.depth);
  return lost;
}

export function repair(tick: Tick, { holder, cause, depth }: Origin, patient: Unit, amount: number): void {
  const repaired = Math.min(amount, patient.stats.health - patient.health);
  if (repaired <= 0 || patient.health === 0) return;
  patient.health += repaired;
  holder.tally.repaired += repaired;
  tick.field.events.push({
    tick: tick.now,
    type: 'repair',
    from: holder.id,
    to: patient.id,
    amount: repaired,
  });
  if (cause === 'attack') notify(tick, holder, 'mend', patient, depth, repaired);
}

/** Shields add up, to at most the unit's own health. */
export function giveShield(tick: Tick, by: Unit, unit: Unit, amount: number, ticks: number): void {
  if (amount <= 0 || ticks <= 0) return;
  unit.shield = Math.min(unit.stats.health, unit.shield + amount);
  giveStatus(tick, unit, 'shield', ticks, by);
}
