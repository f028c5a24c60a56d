/** A blueprint as the editor shows it: a row of slots, each empty or filled. Every change gives a new blueprint. */
import { SLOT_KINDS, type Blueprint, type Fitting, type Part } from '../../../../content/schema/parts.ts';
import type { Level } from '../../../../content/schema/terms.ts';
import { chassisOf } from '../../../../sim/blueprint/kit.ts';
import { shownRuleset } from '../../../shownRuleset.ts';

export const PART_KINDS = ['chassis', ...SLOT_KINDS] as const;

/** `index` counts among the slots of its kind. */
export interface SlotAddress {
  kind: Part['kind'];
  index: number;
}

export interface Slot extends SlotAddress {
  fitting: Fitting | null;
  /** A part that the last chassis had room for, and this one has not. */
  isSurplus: boolean;
}

export function isSameSlot(a: SlotAddress, b: SlotAddress): boolean {
  return a.kind === b.kind && a.index === b.index;
}

export function fittingsOf({ chassis, parts }: Blueprint, kind: Part['kind']): Fitting[] {
  return kind === 'chassis'
    ? [chassis]
    : parts.filter(({ part }) => shownRuleset().parts.get(part).kind === kind);
}

export function slotsOf(blueprint: Blueprint): Slot[] {
  const room = { ...chassisOf(shownRuleset(), blueprint).slots, chassis: 1 };
  return PART_KINDS.flatMap((kind) => {
    const fitted = fittingsOf(blueprint, kind);
    return Array.from({ length: Math.max(room[kind], fitted.length) }, (_, index) => ({
      kind,
      index,
      fitting: fitted[index] ?? null,
      isSurplus: index >= room[kind],
    }));
  });
}

/** Where a part of that kind goes: the wanted slot, else the first empty one, else the last. Null if there is none. */
export function slotFor(blueprint: Blueprint, kind: Part['kind'], wanted: number | null): Slot | null {
  const slots = slotsOf(blueprint).filter((slot) => slot.kind === kind);
  return (
    slots.find(({ index }) => index === wanted) ??
    slots.find(({ fitting }) => !fitting) ??
    slots.at(-1) ??
    null
  );
}

/** Null empties the slot, and the later parts of its kind move up. A chassis can only be replaced. */
export function withFitting(
  blueprint: Blueprint,
  { kind, index }: SlotAddress,
  fitting: Fitting | null,
): Blueprint {
  if (kind === 'chassis') return { ...blueprint, chassis: fitting ?? blueprint.chassis };
  const parts = SLOT_KINDS.flatMap((other) => {
    const fitted = fittingsOf(blueprint, other);
    return other === kind ? fitted.toSpliced(index, 1, ...(fitting ? [fitting] : [])) : fitted;
  });
  return { ...blueprint, parts };
}

/** A part takes the level of the one that it replaces, or else the chassis's. */
export function fittingFor(blueprint: Blueprint, slot: Slot | null, part: string): Fitting {
  return { part, level: (slot?.fitting ?? blueprint.chassis).level };
}

export function withEveryLevel({ chassis, parts }: Blueprint, level: Level): Blueprint {
  return { chassis: { ...chassis, level }, parts: parts.map((fitting) => ({ ...fitting, level })) };
}

/** What the chassis carries, and the most that it can. */
export function loadOf(blueprint: Blueprint): { weight: number; limit: number } {
  const weight = blueprint.parts.reduce((sum, { part }) => sum + shownRuleset().parts.get(part).weight, 0);
  return { weight, limit: chassisOf(shownRuleset(), blueprint).weightLimit };
}

export function openParts(kind: Part['kind']): Part[] {
  return shownRuleset().parts.all.filter((part) => part.open && part.kind === kind);
}

/** With a battery, and a brain that uses its legs if it has any: it lacks only a weapon. */
export function starterOn(chassis: string): Blueprint {
  const bare: Blueprint = { chassis: { part: chassis, level: 1 }, parts: [] };
  const movement = chassisOf(shownRuleset(), bare).locomotion === 'fixed' ? 'hold' : 'advance';
  const battery = openParts('battery').slice(0, 1);
  const brain = openParts('brain').filter((part) => part.kind === 'brain' && part.movement === movement);
  return { ...bare, parts: [...battery, ...brain.slice(0, 1)].map(({ id }) => ({ part: id, level: 1 })) };
}
