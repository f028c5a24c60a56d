/** Shots that an effect gives: they cost no charge, and are no `attack` to the shooter's rules. */
import { at } from '../../lookup.ts';
import type { Unit } from '../state.ts';
import { canAct } from '../statuses/statuses.ts';
import { THINK_TICKS, type Origin, type Tick } from '../tick.ts';
import { rebuildIndex } from '../units/unitIndex.ts';
import { enlistedOn, isStanding } from '../units/units.ts';
import { chooseTarget, sideAimedAt, wants } from './targeting.ts';
import { discharge } from './weapons.ts';
import { mayDecide, spend } from '../work.ts';

export function fireAgain(tick: Tick, { depth }: Origin, unit: Unit, named: Unit | null): void {
  if (canAct(unit)) fireFirstWeapon(tick, unit, unit, named, depth);
}

export function borrowWeapon(tick: Tick, { holder, other, depth }: Origin, owner: Unit): void {
  if (isStanding(holder) && owner.side === holder.side) fireFirstWeapon(tick, holder, owner, other, depth);
}

/** A weapon that counts its ammunition gives no extra shot. */
function fireFirstWeapon(tick: Tick, shooter: Unit, owner: Unit, named: Unit | null, depth: number): void {
  const [weapon] = owner.kit.weapons;
  if (!weapon || weapon.ammunition !== null) return;
  const isFit =
    named &&
    isStanding(named) &&
    named.side === sideAimedAt(shooter, weapon) &&
    wants(shooter, weapon, named);
  const target = isFit ? named : chooseTarget(tick, owner);
  const { attack, splash } = at(owner.stats.weapons, 0);
  if (target) discharge(tick, shooter, weapon, attack, splash, target, depth);
}

export function fightOn(tick: Tick, unit: Unit, percent: number): void {
  if (!unit.wreck) return;
  unit.wreck.firePercent = percent;
  spend(tick, enlistedOn(tick.field));
  tick.unitIndex = rebuildIndex(tick.field);
}

export function fireTurrets(tick: Tick): void {
  for (const unit of tick.unitIndex.turrets) {
    for (const [index, gun] of unit.guns.entries()) {
      const weapon = at(unit.kit.weapons, index);
      if (gun.readyAt > tick.now || weapon.ammunition !== null || !mayDecide(tick, unit.side)) continue;
      const { attack, splash, interval } = at(unit.stats.weapons, index);
      const target = chooseTarget(tick, unit, index);
      // Fewer shots, not weaker ones, so that what a hit sets off is scaled too.
      const slowed = Math.ceil((interval * 100) / (unit.wreck?.firePercent ?? 100));
      gun.readyAt = tick.now + (target ? slowed : THINK_TICKS);
      if (target) discharge(tick, unit, weapon, attack, splash, target, 0);
    }
  }
}
