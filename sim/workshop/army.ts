/** A name and a formation of designs. Each unit has its own copy of its design, so it can be edited alone. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Blueprint } from '../../content/schema/parts.ts';
import type { BuiltInArmy } from '../../content/schema/workshop.ts';
import { FACINGS, sameTile } from '../board/tile.ts';
import { LIMITS } from '../validation/limits.ts';
import { titleSchema } from '../validation/typedText.ts';
import { costOf } from './cost.ts';
import { designSchema, faultsOfDesign, kitOfDesign, type DesignFault } from './design.ts';
import { withRepeats, type CostInArmy } from './repeats.ts';

/** A formation is laid out as the first side's: x counts from the rear, and east is toward the foe. */
export const START_ZONE = { width: 4, depth: 7 } as const;

const armyUnitSchema = designSchema.extend({
  tile: z.strictObject({ x: z.int().min(0).lt(START_ZONE.width), z: z.int().min(0).lt(START_ZONE.depth) }),
  facing: z.enum(FACINGS),
});
export type ArmyUnit = z.infer<typeof armyUnitSchema>;

export const armySchema = z.strictObject({
  name: titleSchema,
  units: z.array(armyUnitSchema).max(LIMITS.armyUnits),
});
export type Army = z.infer<typeof armySchema>;

export interface Caps {
  cost: number;
  units: number;
}

/** `unit` is an index into the army. */
export type FormationFault = (DesignFault | { fault: 'sharedTile' }) & { unit: number };

export type ArmyFault =
  | FormationFault
  | { fault: 'emptyArmy' }
  | { fault: 'overCostCap' | 'overUnitCap'; over: number; cap: number };

/** What each unit costs alone, and in this army with its repeats. Its parts must exist. */
export function costsOfUnits(ruleset: Ruleset, { units }: Army): CostInArmy[] {
  const alone = (unit: ArmyUnit) => costOf(ruleset, kitOfDesign(ruleset, unit)).total;
  return withRepeats(
    ruleset,
    units.map((unit) => ({ blueprint: unit.blueprint, alone: alone(unit) })),
  );
}

export function costOfArmy(ruleset: Ruleset, army: Army): number {
  return costsOfUnits(ruleset, army).reduce((sum, { total }) => sum + total, 0);
}

export function faultsOfFormation(ruleset: Ruleset, { units }: Army): FormationFault[] {
  return units.flatMap((design, unit) => {
    const isShared = units.slice(0, unit).some((other) => sameTile(other.tile, design.tile));
    return [...faultsOfDesign(ruleset, design), ...(isShared ? [{ fault: 'sharedTile' as const }] : [])].map(
      (fault) => ({ ...fault, unit }),
    );
  });
}

/** Why an army may not take the field. Empty if it may. */
export function faultsOfArmy(ruleset: Ruleset, army: Army, caps: Caps): ArmyFault[] {
  const faults: ArmyFault[] = faultsOfFormation(ruleset, army);
  if (faults.length > 0) return faults;
  if (army.units.length === 0) return [{ fault: 'emptyArmy' }];
  const cost = costOfArmy(ruleset, army);
  if (cost > caps.cost) faults.push({ fault: 'overCostCap', over: cost - caps.cost, cap: caps.cost });
  if (army.units.length > caps.units)
    faults.push({ fault: 'overUnitCap', over: army.units.length - caps.units, cap: caps.units });
  return faults;
}

function blueprintOfSquad({ chassis, parts, level, levels }: BuiltInArmy['squads'][number]): Blueprint {
  const fit = (part: string) => ({ part, level: levels[part] ?? level });
  return { chassis: fit(chassis), parts: parts.map(fit) };
}

/** Its units have no names of their own, and its name is for the caller to translate. */
export function builtInArmy({ id, paint, squads }: BuiltInArmy, name = id): Army {
  const units = squads.flatMap((squad) =>
    squad.tiles.map(([x, z]): ArmyUnit => ({
      name: '',
      paint,
      blueprint: blueprintOfSquad(squad),
      tile: { x, z },
      facing: 'east',
    })),
  );
  return { name, units };
}
