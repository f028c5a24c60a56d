import { SLOT_KINDS, type Blueprint, type Part, type SlotKind } from '../../content/schema/parts.ts';
import type { Table } from '../../content/load.ts';

export type BlueprintFault =
  | { fault: 'unknownPart'; part: string }
  | { fault: 'notAChassis'; part: string }
  | { fault: 'secondChassis'; part: string }
  | { fault: 'noSlot'; kind: SlotKind; fitted: number; slots: number }
  | { fault: 'overweight'; weight: number; limit: number }
  | { fault: 'missing'; kind: 'battery' | 'brain' };

/** Why a blueprint cannot be built. Empty if it can. */
export function faultsOf(blueprint: Blueprint, parts: Table<Part>): BlueprintFault[] {
  const unknown = [blueprint.chassis, ...blueprint.parts].filter(({ part }) => !parts.find(part));
  if (unknown.length > 0) return unknown.map(({ part }) => ({ fault: 'unknownPart', part }));
  const chassis = parts.get(blueprint.chassis.part);
  if (chassis.kind !== 'chassis') return [{ fault: 'notAChassis', part: chassis.id }];

  const fitted = blueprint.parts.map(({ part }) => parts.get(part));
  const faults: BlueprintFault[] = fitted
    .filter((part) => part.kind === 'chassis')
    .map((part) => ({ fault: 'secondChassis', part: part.id }));
  for (const kind of SLOT_KINDS) {
    const count = fitted.filter((part) => part.kind === kind).length;
    if (count > chassis.slots[kind])
      faults.push({ fault: 'noSlot', kind, fitted: count, slots: chassis.slots[kind] });
    if (count === 0 && (kind === 'battery' || kind === 'brain')) faults.push({ fault: 'missing', kind });
  }
  const weight = fitted.reduce((sum, part) => sum + part.weight, 0);
  if (weight > chassis.weightLimit) faults.push({ fault: 'overweight', weight, limit: chassis.weightLimit });
  return faults;
}
