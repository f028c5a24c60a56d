/** Where a loose part may go. The `refit` and `removeRefit` commands ask the same questions. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { faultsOf } from '../../blueprint/validity.ts';
import type { Layout } from '../../board/layout.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { objectionToStanding } from './deployment.ts';
import { kitOfPiece } from './looks.ts';

type Unit = PieceOf<'unit'>;

/** What stands in a slot now: a refit, a stock part, or nothing. */
export function partInSlot(ruleset: Ruleset, unit: Unit, slot: number): string | undefined {
  return unit.refits?.find((refit) => refit.slot === slot)?.part ?? recruitOf(ruleset, unit.of).parts[slot];
}

/** The slots for a part of this kind: an empty one, then those with a stock part, then those with a refit. */
export function slotsFor(ruleset: Ruleset, unit: Unit, part: string): number[] {
  const { kind } = ruleset.parts.get(part);
  const { chassis, parts } = recruitOf(ruleset, unit.of);
  const body = ruleset.parts.get(chassis);
  const stock = [...parts.keys()].filter((slot) => ruleset.parts.find(parts[slot] ?? '')?.kind === kind);
  const refitted = (unit.refits ?? [])
    .filter((refit) => ruleset.parts.get(refit.part).kind === kind)
    .map(({ slot }) => slot);
  const filled = [...new Set([...stock.filter((slot) => !refitted.includes(slot)), ...refitted])];
  // A weapon or a skill replaces the machine's own, if it has one.
  const mayAdd = kind === 'augment' || filled.length === 0;
  if (!mayAdd || body.kind !== 'chassis' || kind === 'chassis' || filled.length >= body.slots[kind])
    return filled;
  let spare = parts.length;
  while (partInSlot(ruleset, unit, spare) !== undefined) spare++;
  return [spare, ...filled];
}

export function withoutRefit(unit: Unit, slot: number): Unit {
  return { ...unit, refits: (unit.refits ?? []).filter((refit) => refit.slot !== slot) };
}

export function withRefit(unit: Unit, part: string, slot: number): Unit {
  return { ...unit, refits: [...(withoutRefit(unit, slot).refits ?? []), { part, slot }] };
}

/** The first slot that takes the part or, if none does, the one whose objection is to be shown. */
export function usualSlotFor(ruleset: Ruleset, layout: Layout, unit: Unit, part: string): number {
  const slots = slotsFor(ruleset, unit, part);
  const takesIt = (slot: number) => !objectionToRefit(ruleset, layout, unit, part, slot);
  const hasRoom = (slot: number) =>
    objectionToRefit(ruleset, layout, unit, part, slot)?.code !== 'refitsFull';
  return slots.find(takesIt) ?? slots.find(hasRoom) ?? slots[0] ?? 0;
}

export function objectionToRefit(
  ruleset: Ruleset,
  layout: Layout,
  unit: Unit,
  part: string,
  slot: number,
): Refusal | null {
  if (!slotsFor(ruleset, unit, part).includes(slot)) return { code: 'noSlotForPart' };
  if (partInSlot(ruleset, unit, slot) === part) return { code: 'samePart' };
  const changed = withRefit(unit, part, slot);
  const limit = ruleset.expedition.refits.perUnit;
  if ((changed.refits?.length ?? 0) > limit) return { code: 'refitsFull', values: { limit } };
  return objectionToBuild(ruleset, layout, changed);
}

/** The stock part that comes back may be too heavy beside the other refit, or no use on a perch. */
export function objectionToRemoval(
  ruleset: Ruleset,
  layout: Layout,
  unit: Unit,
  slot: number,
): Refusal | null {
  if (!unit.refits?.some((refit) => refit.slot === slot)) return { code: 'noSuchRefit' };
  return objectionToBuild(ruleset, layout, withoutRefit(unit, slot));
}

function objectionToBuild(ruleset: Ruleset, layout: Layout, unit: Unit): Refusal | null {
  // A list of its own keeps this trial out of the real unit's cached kit.
  const trial = { ...unit, items: [...unit.items] };
  const faults = faultsOf(kitOfPiece(ruleset, trial).look.blueprint, ruleset.parts);
  for (const fault of faults)
    if (fault.fault === 'overweight')
      return { code: 'tooHeavy', values: { weight: fault.weight, limit: fault.limit } };
  const code = trial.place.on === 'board' && objectionToStanding(ruleset, layout, trial, trial.place.tile);
  return code ? { code } : null;
}
