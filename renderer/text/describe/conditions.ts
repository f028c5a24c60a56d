import type { Condition } from '../../../content/schema/effects.ts';
import { nameOf, tagName } from './names.ts';
import { joined, percentText, phrase } from './phrases.ts';

function subjectOf(condition: Condition): string | undefined {
  switch (condition.is) {
    case 'status':
      return phrase(`statuses.${condition.status}.state`);
    case 'bursting':
      return phrase(condition.element ? `elements.${condition.element}.state` : 'anyBurst');
    case 'tagged':
      return tagName(condition.tag);
    case 'on':
    case 'near':
      return condition.terrain ? nameOf('terrain', condition.terrain) : phrase('anyTerrain');
    case 'beside':
      return phrase(`squares.${condition.square}`);
    case 'healthBelow':
    case 'chargeBelow':
      return percentText(condition.percent);
    case 'nearBeacon':
      return String(condition.tiles);
    case 'supplyBelow':
      return String(condition.amount);
    case 'members':
      return phrase('several', {
        count: condition.count,
        thing: phrase('counted.member', { count: condition.count, bond: tagName(condition.bond) }),
      });
    case 'flying':
    case 'elite':
    case 'boss':
    case 'summon':
    case 'ranged':
    case 'perched':
    case 'marked':
    case 'blocked':
    case 'blocking':
    case 'idle':
    case 'halted':
    case 'alone':
    case 'huddled':
    case 'refitted':
    case 'visiting':
    case 'traded':
    case 'loaded':
      return undefined;
  }
}

function conditionText(condition: Condition, form: 'state' | 'kind', unit?: string): string {
  const isWounded = condition.is === 'healthBelow' && condition.percent === 100;
  return phrase(`conditions.${isWounded ? 'wounded' : condition.is}.${form}`, {
    context: condition.not && 'not',
    what: subjectOf(condition),
    unit,
  });
}

/** Of the holder: "while alone and below 50% health". */
export function whileText(conditions: readonly Condition[]): string {
  return phrase('while', {
    state: joined(
      'states',
      conditions.map((each) => conditionText(each, 'state')),
    ),
  });
}

/** Of someone else: "foes" becomes "chilled flying foes". */
export function narrowed(unit: string, conditions: readonly Condition[] = []): string {
  return conditions.reduce((text, condition) => conditionText(condition, 'kind', text), unit);
}
