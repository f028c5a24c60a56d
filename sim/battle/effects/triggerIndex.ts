/** Which of a kit's rules a trigger concerns, without reading them all. */
import { TRIGGERS, type Trigger } from '../../../content/schema/effects.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { remembered } from '../../lookup.ts';

const BITS = new Map(TRIGGERS.map((trigger, index) => [trigger, 1 << index]));

/** A trigger's bit in a unit's `triggerBits`. */
export function triggerBit(trigger: Trigger): number {
  return BITS.get(trigger) ?? 0;
}

const rulesByTrigger = remembered(({ rules }: Kit) => {
  const places = new Map<Trigger, number[]>();
  rules.forEach(({ effect }, place) => {
    if (!places.has(effect.on)) places.set(effect.on, []);
    places.get(effect.on)?.push(place);
  });
  return places;
});

/** The places, among a kit's rules, of those with one trigger. */
export function rulesOn(kit: Kit, trigger: Trigger): number[] {
  return rulesByTrigger(kit).get(trigger) ?? [];
}
