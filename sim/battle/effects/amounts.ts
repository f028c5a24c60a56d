import type { Amount } from '../../../content/schema/effects.ts';
import { atLevel, LARGEST } from '../../../content/schema/terms.ts';
import { clamp } from '../../measures.ts';
import type { Unit } from '../state.ts';
import type { Origin, Tick } from '../tick.ts';
import { forceOf, healthBasis } from '../units/units.ts';
import { spend } from '../work.ts';

type Scaled = Exclude<Amount, number | unknown[]>;

export function isScaled(amount: Amount): amount is Scaled {
  return typeof amount === 'object' && !Array.isArray(amount);
}

export function readsTarget(amount: Amount): boolean {
  return isScaled(amount) && amount.of === 'targetHealth';
}

/** To two decimals, since a modifier may be in seconds or tiles. */
export function measure(tick: Tick, origin: Origin, amount: Amount, target: Unit): number {
  const { level } = origin;
  if (!isScaled(amount)) return atLevel(amount, level);
  const hundredths = basisOf(tick, origin, amount, target) * atLevel(amount.percent, level);
  const value = Math.round(hundredths + atLevel(amount.plus ?? 0, level) * 100) / 100;
  return clamp(value, -LARGEST, LARGEST);
}

function attackOf(unit: Unit): number {
  return unit.stats.weapons[0]?.attack ?? 0;
}

function basisOf(tick: Tick, { holder, amount: event }: Origin, amount: Scaled, target: Unit): number {
  switch (amount.of) {
    case 'attack':
      return attackOf(holder);
    case 'health':
      return holder.stats.health;
    case 'armour':
      return holder.stats.armour;
    case 'capacity':
      return holder.stats.capacity;
    case 'items':
      return holder.kit.look.items.length;
    case 'refits':
      return holder.kit.look.refits?.length ?? 0;
    case 'targetHealth':
      return healthBasis(tick.ruleset, target);
    case 'event':
      return event;
    case 'layers':
      return forceOf(tick.field, holder)?.layers[amount.bond] ?? 0;
    case 'members':
      return forceOf(tick.field, holder)?.members[amount.bond] ?? 0;
    case 'membersAttack':
      return membersOf(tick, holder, amount.bond).reduce((sum, member) => sum + attackOf(member), 0);
    case 'membersHealth':
      return membersOf(tick, holder, amount.bond).reduce((sum, member) => sum + member.stats.health, 0);
  }
}

function membersOf(tick: Tick, holder: Unit, bond: string): Unit[] {
  const { units } = tick.field.teams[holder.side];
  spend(tick, units.length);
  return units.filter((unit) => unit.seat === holder.seat && unit.kit.tags.includes(bond));
}
