/** A player's own blueprint, with its name and paint. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { blueprintSchema } from '../../content/schema/parts.ts';
import { idSchema } from '../../content/schema/terms.ts';
import { blueprintAt } from '../blueprint/catalogue.ts';
import { assembleKit, type Kit } from '../blueprint/kit.ts';
import { faultsOf, type BlueprintFault } from '../blueprint/validity.ts';
import { titleSchema } from '../validation/typedText.ts';

export const designSchema = z.strictObject({
  name: titleSchema,
  /** A livery. One that the game does not know is drawn plain. */
  paint: idSchema,
  blueprint: blueprintSchema,
});
export type Design = z.infer<typeof designSchema>;

export type DesignFault = BlueprintFault | { fault: 'closedPart'; part: string };

/** Why a design cannot be built. Empty if it can. */
export function faultsOfDesign(ruleset: Ruleset, { blueprint }: Design): DesignFault[] {
  const closed = [blueprint.chassis, ...blueprint.parts].filter(
    ({ part }) => ruleset.parts.find(part)?.open === false,
  );
  return [
    ...faultsOf(blueprint, ruleset.parts),
    ...closed.map(({ part }) => ({ fault: 'closedPart' as const, part })),
  ];
}

/** Its parts must exist. It may be overweight or lack a battery, so that an editor can show it meanwhile. */
export function kitOfDesign(ruleset: Ruleset, { name, paint, blueprint }: Design): Kit {
  const look = {
    kind: 'machine' as const,
    id: blueprint.chassis.part,
    name,
    rank: blueprint.chassis.level,
    livery: paint,
    blueprint,
    items: [],
  };
  return assembleKit(ruleset, { look, tier: 1, tags: [], rules: [] });
}

/** A recruit as a starting point. A design has no trait. */
export function designFromRecruit(ruleset: Ruleset, id: string, name: string): Design {
  const unit = ruleset.units.get(id);
  return { name, paint: unit.foundry, blueprint: blueprintAt(unit, 1) };
}
