/** The Workshop's own text, and the sentences for whatever cannot be built, fielded or imported. */
import type entries from '../../content/text/en/workshop.json';
import type { ImportFailure, Shared } from '../../sim/stored/sharing.ts';
import type { Army, ArmyFault } from '../../sim/workshop/army.ts';
import type { Design, DesignFault } from '../../sim/workshop/design.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { nameOf } from './describe/index.ts';
import { t, type Values } from './i18n.ts';
import { formatNumber } from './numbers.ts';
import type { KeysOf } from './ui.ts';

export function workshop(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`workshop:${key}`, values);
}

export function nameOfDesign({ name, blueprint }: Design): string {
  return name || nameOf('part', blueprint.chassis.part);
}

export function nameOfArmy({ name }: Army): string {
  return name || workshop('army.unnamed');
}

export function nameOfShared(shared: Shared): string {
  return shared.kind === 'design' ? nameOfDesign(shared.design) : nameOfArmy(shared.army);
}

/** With the army, a unit's fault goes by the unit's name, and without it by its number. */
export function faultText(fault: DesignFault | ArmyFault, army?: Army): string {
  if (!('unit' in fault)) return sentenceOf(fault);
  const design = army?.units[fault.unit];
  const unit =
    design && shownRuleset().parts.find(design.blueprint.chassis.part)
      ? nameOfDesign(design)
      : workshop('faults.unitNumber', { number: fault.unit + 1 });
  return workshop('faults.ofUnit', { unit, fault: sentenceOf(fault) });
}

function sentenceOf(fault: DesignFault | ArmyFault): string {
  switch (fault.fault) {
    case 'unknownPart':
      return workshop('faults.unknownPart', { part: fault.part });
    case 'notAChassis':
    case 'secondChassis':
    case 'closedPart':
      return workshop(`faults.${fault.fault}`, { part: nameOf('part', fault.part) });
    case 'noSlot':
      return workshop(fault.slots === 0 ? 'faults.noSlot' : 'faults.tooFewSlots', {
        kind: workshop(`kinds.${fault.kind}.word`),
        count: fault.slots,
        fitted: fault.fitted,
      });
    case 'overweight':
      return workshop('faults.overweight', { ...fault, over: fault.weight - fault.limit });
    case 'missing':
      return workshop(`faults.missing.${fault.kind}`);
    case 'sharedTile':
    case 'emptyArmy':
      return workshop(`faults.${fault.fault}`);
    case 'overCostCap':
      return workshop('faults.overCostCap', { over: formatNumber(fault.over), cap: formatNumber(fault.cap) });
    case 'overUnitCap':
      return workshop('faults.overUnitCap', { count: fault.over, cap: fault.cap });
  }
}

/** One line for each cause. */
export function importFailureLines(failure: ImportFailure): string[] {
  switch (failure.why) {
    case 'unreadable':
      return [t(`net:refusals.${failure.refusal.code}`, failure.refusal.values)];
    case 'noCode':
    case 'brokenCode':
    case 'manyCodes':
    case 'notUtf8':
      return [workshop(`import.${failure.why}`)];
    case 'codeTooLong':
      return [workshop('import.codeTooLong', { limit: formatNumber(failure.limit) })];
    case 'unbuildable':
      return failure.faults.map((fault) => faultText(fault));
  }
}
