import { TRIGGERS, type Trigger } from '../../content/schema/effects.ts';

const BITS = new Map(TRIGGERS.map((trigger, index) => [trigger, 1 << index]));

/** A trigger's bit in a unit's `triggerBits`. */
export function triggerBit(trigger: Trigger): number {
  return BITS.get(trigger) ?? 0;
}
