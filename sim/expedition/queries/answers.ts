/** Which machines answer a family's question, and which cannot hurt an enemy at all. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Question } from '../../../content/schema/terms.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { canHit } from './facing.ts';

/** Those of a machine's parts and items that answer it. */
export function answeringParts(
  ruleset: Ruleset,
  { look: { blueprint, items } }: Kit,
  question: Question,
): string[] {
  return [blueprint.chassis, ...blueprint.parts, ...items]
    .map(({ part }) => part)
    .filter((part) => ruleset.parts.get(part).answers.includes(question));
}

export function questionOf(ruleset: Ruleset, enemy: string): Question {
  return ruleset.families.get((ruleset.enemies.find(enemy) ?? ruleset.bosses.get(enemy)).family).question;
}

/** With its weapons. */
export function canHurt(machine: Kit, enemy: Kit): boolean {
  return machine.weapons.some((weapon) => canHit(weapon, enemy));
}
