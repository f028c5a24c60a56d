/** Which machines answer a family's question, and which cannot hurt an enemy at all. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Action, Amount, Selector, Step } from '../../../content/schema/effects.ts';
import { atLevel, type Question } from '../../../content/schema/terms.ts';
import type { Kit, Weapon } from '../../blueprint/kit.ts';
import { modifiedValue } from '../../blueprint/stats.ts';
import { remembered } from '../../lookup.ts';
import { percentOf } from '../../measures.ts';
import { canHit } from './facing.ts';

/** Those of a machine's parts and items that answer it. */
export function answeringParts(
  ruleset: Ruleset,
  { look: { blueprint, items } }: Kit,
  question: Question,
): string[] {
  const parts = new Set([blueprint.chassis, ...blueprint.parts, ...items].map(({ part }) => part));
  return [...parts].filter((part) => ruleset.parts.get(part).answers.includes(question));
}

export function questionOf(ruleset: Ruleset, enemy: string): Question {
  return ruleset.families.get((ruleset.enemies.find(enemy) ?? ruleset.bosses.get(enemy)).family).question;
}

/** With a weapon or with its skill. Summons, bonds and cards are not counted. */
export function canHurt(machine: Kit, enemy: Kit): boolean {
  return canShoot(machine, enemy) || skillHurts(machine, enemy);
}

/** Whether a weapon reaches the enemy and deals it more than the minimum that no armour stops. */
export function canShoot(machine: Kit, enemy: Kit): boolean {
  return machine.weapons.some((weapon) => canHit(weapon, enemy) && getsPastArmour(machine, weapon, enemy));
}

function getsPastArmour({ base, modifiers }: Kit, weapon: Weapon, enemy: Kit): boolean {
  if (weapon.type !== 'kinetic' || weapon.shred > 0 || weapon.buildUp) return true;
  const pierce = modifiedValue('pierce', base.pierce, modifiers);
  return modifiedValue('attack', weapon.attack, modifiers, weapon) > percentOf(armourOf(enemy), 100 - pierce);
}

/** As it sets out, with the plate that its own rules put on it. */
const armourOf = remembered(({ base, modifiers, rules }: Kit): number => {
  const health = modifiedValue('health', base.health, modifiers);
  const sizeOf = (flat: Amount = 0) => {
    if (typeof flat === 'number' || Array.isArray(flat)) return atLevel(flat, 1);
    return flat.of === 'health' ? percentOf(health, atLevel(flat.percent, 1)) : 0;
  };
  const plates = rules
    .map(({ effect }) => effect)
    .filter(
      ({ on, if: conditions = [] }) =>
        (on === 'start' || on === 'always') && conditions.every(({ not }) => not),
    )
    .filter(({ to }) => to === 'self' || (typeof to === 'object' && to.who === 'friends'))
    .flatMap((effect) => effect.do)
    .map((action) => (action.act === 'modify' && action.stat === 'armour' ? sizeOf(action.flat) : 0));
  return modifiedValue(
    'armour',
    plates.reduce((sum, plate) => sum + plate, base.armour),
    modifiers,
  );
});

function skillHurts({ skill, weapons }: Kit, enemy: Kit): boolean {
  const flies = enemy.locomotion === 'flyer';
  const isAimedAt = weapons.some((weapon) => canHit(weapon, enemy));
  const finds = (to: Selector): boolean => {
    if (typeof to === 'string') return to === 'target' ? isAimedAt : to === 'blocked' && !flies;
    const isLeftOut = to.where?.some(({ is, not = false }) => is === 'flying' && not === flies);
    return to.who === 'foes' && !isLeftOut && (isAimedAt || to.around !== 'target');
  };
  const harms = (action: Action) =>
    action.act === 'damage' ||
    action.act === 'buildUp' ||
    (action.act === 'status' && action.status === 'blight');
  // A strike or a glyph may be put on a friend, and still catch the foes round it.
  const hurts = ({ to, do: actions }: Step): boolean =>
    actions.some((action) =>
      'steps' in action
        ? (finds(to) || !isForFoes(to)) && action.steps.some(hurts)
        : finds(to) && harms(action),
    );
  if (!skill || (skill.needs && isForFoes(skill.needs) && !finds(skill.needs))) return false;
  return skill.steps.some(hurts);
}

function isForFoes(to: Selector): boolean {
  return typeof to === 'string' ? to === 'target' || to === 'blocked' : to.who === 'foes';
}
