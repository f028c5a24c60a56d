/** How a field's objective stands. */
import type { Objective } from '../../../content/schema/rust.ts';
import type { Kit } from '../../blueprint/kit.ts';
import type { Field, Unit } from '../state.ts';
import { isStanding } from '../units/units.ts';

/** A nest or a thief: it is there to be destroyed, and costs no life. */
export function isTarget({ look: { role } }: Kit): boolean {
  return role === 'nest' || role === 'thief';
}

function hasArrived({ kit: { look }, march }: Unit): boolean {
  return (look.role === 'looter' || look.role === 'thief') && !march?.goal;
}

/** The looters that have reached the outpost, or the thief that has got away. */
export function arrivalsOn(field: Field): number {
  let count = 0;
  for (const unit of field.teams[1].units) if (hasArrived(unit)) count++;
  return count;
}

/** Of a field that has ended. */
export function isMet(objective: Objective, field: Field): boolean {
  if (objective.kind === 'outpost') return arrivalsOn(field) <= objective.withstands;
  return field.teams[1].units.some((unit) => isTarget(unit.kit) && !isStanding(unit) && !hasArrived(unit));
}
