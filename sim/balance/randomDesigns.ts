/** Random legal designs and armies, for checking the cost function by play. */
import type { Ruleset } from '../../content/ruleset.ts';
import { SLOT_KINDS, type Fitting, type Part, type SlotKind } from '../../content/schema/parts.ts';
import type { Level } from '../../content/schema/terms.ts';
import { at, remembered } from '../lookup.ts';
import { below, shuffled, type Stream } from '../random.ts';
import { costOfArmy, START_ZONE, type Army, type ArmyUnit } from '../workshop/army.ts';
import { faultsOfDesign, type Design } from '../workshop/design.ts';

export const LEVELS = [1, 2, 3] as const;
const NEEDED = new Set<SlotKind>(['weapon', 'battery', 'brain']);

/** An army is kept once it has spent all but this share of its budget. */
const UNSPENT_SHARE = 0.03;

export function anyOf<Value>(stream: Stream, values: readonly Value[]): Value {
  return at(values, below(stream, values.length));
}

/** A search draws parts again and again. */
const openPartsOf = remembered((ruleset: Ruleset) => {
  const byKind = new Map<Part['kind'], Part[]>();
  for (const part of ruleset.parts.all.filter(({ open }) => open))
    byKind.set(part.kind, [...(byKind.get(part.kind) ?? []), part]);
  return byKind;
});

export function openParts(ruleset: Ruleset, kind: Part['kind']): readonly Part[] {
  return openPartsOf(ruleset).get(kind) ?? [];
}

/** It has a weapon, a battery and a brain, and `wanted` if that is given. Without `level`, each part has its own. */
export function randomDesign(ruleset: Ruleset, stream: Stream, wanted?: Part, level?: Level): Design {
  const fit = ({ id }: Part): Fitting => ({ part: id, level: level ?? anyOf(stream, LEVELS) });
  for (;;) {
    const chassis = wanted?.kind === 'chassis' ? wanted : anyOf(stream, openParts(ruleset, 'chassis'));
    if (chassis.kind !== 'chassis') continue;
    const parts = SLOT_KINDS.flatMap((kind) => {
      const least = Number(NEEDED.has(kind) || wanted?.kind === kind);
      const count = least + below(stream, Math.max(0, chassis.slots[kind] - least) + 1);
      return Array.from({ length: count }, (_, slot) =>
        fit(slot === 0 && wanted?.kind === kind ? wanted : anyOf(stream, openParts(ruleset, kind))),
      );
    });
    const design = { name: '', paint: 'plain', blueprint: { chassis: fit(chassis), parts } };
    if (faultsOfDesign(ruleset, design).length === 0) return design;
  }
}

/** Within 3% under the budget. About half of its units carry `wanted`, if that is given. */
export function randomArmy(ruleset: Ruleset, stream: Stream, budget: number, wanted?: Part): Army {
  const zone = Array.from({ length: START_ZONE.width * START_ZONE.depth }, (_, index) => ({
    x: index % START_ZONE.width,
    z: Math.floor(index / START_ZONE.width),
  }));
  for (;;) {
    const units: ArmyUnit[] = [];
    for (const tile of shuffled(stream, zone)) {
      const design = randomDesign(ruleset, stream, units.length % 2 === 0 ? wanted : undefined);
      const unit: ArmyUnit = { ...design, tile, facing: 'east' };
      const left = budget - costOfArmy(ruleset, { name: '', units: [...units, unit] });
      if (left < 0) continue;
      units.push(unit);
      if (left <= budget * UNSPENT_SHARE) return { name: '', units };
    }
  }
}
