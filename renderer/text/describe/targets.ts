import type { Group, Selector } from '../../../content/schema/effects.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { narrowed } from './conditions.ts';
import { counted, phrase } from './phrases.ts';
import type { EffectUsage } from './usage.ts';

/** Whom a step acts on: named in full by its first verb, and by a pronoun after that. */
export interface Target {
  name: string;
  pronoun: string;
}

/** Stands in for the number of a group that takes everyone it finds. */
const MANY = 99;

export function targetOf(selector: Selector, usage: EffectUsage): Target {
  if (selector === 'self') return { name: phrase('who.self'), pronoun: phrase('who.self') };
  const count = sizeOf(selector, usage);
  const name = typeof selector === 'string' ? singleName(selector, usage) : groupName(selector, usage);
  return { name, pronoun: phrase('who.again', { count }) };
}

function sizeOf(selector: Selector, usage: EffectUsage): number {
  if (typeof selector === 'string') return selector === 'blocked' ? MANY : 1;
  return atLevel(selector.count ?? MANY, usage.level);
}

function singleName(selector: Exclude<Selector, Group>, usage: EffectUsage): string {
  return phrase(`who.${selector}`, { context: usage.trigger });
}

function groupName(group: Group, usage: EffectUsage): string {
  const count = sizeOf(group, usage);
  const noun = phrase(`who.${group.who}`, { count, context: group.skipCentre && 'else' });
  const units = narrowed(noun, group.where);
  const radius = group.radius ?? (group.inRange ? undefined : usage.spot);
  const chosen = (text: string) => {
    if (group.count === undefined) return text;
    const pick = group.pick ?? 'nearest';
    if (pick === 'random') return counted(count, phrase('pick.random', { units: text }));
    return phrase(`pick.${pick}`, { count, units: text });
  };
  const place = (text: string) => {
    if (radius === undefined) return text;
    const centre = centreOf(group, usage);
    if (group.line) return phrase('where.line', { units: text, count: radius, centre });
    return phrase(centre ? 'where.around' : 'where.within', { units: text, count: radius, centre });
  };

  const name = place(group.inRange ? phrase('where.inRange', { units: chosen(units) }) : chosen(units));
  if (group.count !== undefined) return name;
  if (radius === undefined && !group.inRange) {
    return group.who === 'summons' ? name : phrase('where.everywhere', { units: name });
  }
  const takesInHolder = group.who === 'friends' && usage.spot === undefined && !centreOf(group, usage);
  return takesInHolder ? phrase('who.selfAnd', { units: name }) : name;
}

/** Left unsaid when it is the holder or the aimed spot. */
function centreOf(group: Group, usage: EffectUsage): string | undefined {
  if (group.around) return singleName(group.around, usage);
  return usage.holders === 'commander' && usage.spot === undefined ? phrase('who.beacon') : undefined;
}
