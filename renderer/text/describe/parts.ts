import type { Part, PartOf, Range } from '../../../content/schema/parts.ts';
import { atLevel, type Level, type Levelled } from '../../../content/schema/terms.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { stepText } from './actions.ts';
import { bonusList, type Bonus } from './amounts.ts';
import { effectLines } from './effects.ts';
import { joined, phrase, present, sentence } from './phrases.ts';
import { runEffectLines } from './runEffects.ts';

export function describePart(id: string, level: Level): string[] {
  const part = shownRuleset().parts.get(id);
  return [...ownLines(part, level), ...fittedLines([part], level)];
}

/** What parts of any kind add to their wearer: all their bonuses on one line, then their effects. */
export function fittedLines(parts: readonly Part[], level: Level): string[] {
  const bonuses = parts.flatMap((part) => [...platingOf(part, level), ...part.modifiers]);
  return [
    ...present([bonuses.length > 0 && sentence(bonusList(bonuses, { level }))]),
    ...parts.flatMap((part) => effectLines(part.effects, { level })),
    ...parts.flatMap((part) => runEffectLines(part.runEffects, { level })),
  ];
}

function platingOf(part: Part, level: Level): Bonus[] {
  if (part.kind !== 'armour') return [];
  return (['armour', 'resistance'] as const)
    .map((stat) => ({ stat, flat: atLevel(part[stat], level) }))
    .filter(({ flat }) => flat !== 0);
}

export function skillLines(skill: PartOf<'skill'>, level: Level): string[] {
  return present([
    ...skill.steps.map((step) => sentence(stepText(step, { level }))),
    skill.cooldown !== undefined && sentence(phrase('part.cooldown', { seconds: skill.cooldown })),
  ]);
}

function brainLine({ targeting, movement, standoff }: PartOf<'brain'>): string {
  return sentence(
    joined('clauses', [
      phrase(`part.targeting.${targeting}`),
      standoff ? phrase('part.standoff', { count: standoff }) : phrase(`part.movement.${movement}`),
    ]),
  );
}

export function rangeText({ shape, min, max }: Range): string {
  if (max <= 1 && shape !== 'field') return phrase('part.range.melee');
  return phrase(`part.range.${shape}`, {
    reach: min > 1 ? phrase('part.range.between', { min, max }) : max,
  });
}

/** All that sets a weapon apart besides its damage, pace and range. */
export function weaponFeatures(weapon: PartOf<'weapon'>, level: Level): string[] {
  const feature = (key: string, levelled: Levelled = 0) => {
    const count = atLevel(levelled, level);
    return count > 0 && phrase(`part.weapon.${key}`, { count });
  };
  return present([
    weapon.hits !== 'any' && phrase(`part.weapon.${weapon.hits}`),
    weapon.lobbed && phrase('part.weapon.lobbed'),
    feature('splash', weapon.splash),
    feature('knockback', weapon.knockback),
    feature('stun', weapon.stun),
    feature('shred', weapon.shred),
    feature('batteryDamage', weapon.batteryDamage),
    weapon.buildUp &&
      phrase('part.weapon.buildUp', {
        amount: atLevel(weapon.buildUp.amount, level),
        element: phrase(`elements.${weapon.buildUp.element}.word`),
      }),
    feature('windUp', weapon.windUp),
    feature('homing', weapon.homing),
    feature('fuse', weapon.fuse),
    feature('ammunition', weapon.ammunition),
  ]);
}

export function featureLine(features: readonly string[]): string[] {
  return features.length > 0 ? [sentence(features.join(phrase('comma')))] : [];
}

function ownLines(part: Part, level: Level): string[] {
  const at = (value: Levelled) => atLevel(value, level);
  switch (part.kind) {
    case 'chassis':
      return [
        sentence(phrase('part.body', { health: at(part.health), count: at(part.block) })),
        sentence(
          phrase(`part.locomotion.${part.locomotion}`, { speed: at(part.speed), count: at(part.move) }),
        ),
      ];
    case 'weapon':
      return [
        sentence(
          phrase('part.weapon.shot', {
            what: phrase('worth', { value: at(part.attack), thing: phrase(`damage.${part.type}.word`) }),
            count: at(part.interval),
            cost: at(part.shotCost),
          }),
        ),
        ...featureLine([rangeText(part.range), ...weaponFeatures(part, level)]),
      ];
    case 'battery':
      return [sentence(phrase('part.battery', { capacity: at(part.capacity), recharge: at(part.recharge) }))];
    case 'armour':
    case 'augment':
      return [];
    case 'skill':
      return [...skillLines(part, level), sentence(phrase('part.cost', { cost: at(part.cost) }))];
    case 'brain':
      return [brainLine(part)];
  }
}
