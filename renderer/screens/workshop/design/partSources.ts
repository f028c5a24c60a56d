/** Where on an Expedition a part is met. */
import type { Part } from '../../../../content/schema/parts.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { nameOf } from '../../../text/describe/index.ts';
import { formatList } from '../../../text/numbers.ts';
import { workshop } from '../../../text/workshop.ts';

export const PART_SOURCES = ['recruits', 'shop', 'salvage'] as const;
export type PartSource = (typeof PART_SOURCES)[number];

/** With more carriers than this, they are counted and not named. */
const MOST_NAMED = 3;

function recruitsWith({ id }: Part) {
  return shownRuleset().units.all.filter(({ chassis, parts }) => chassis === id || parts.includes(id));
}

function enemiesYielding({ id }: Part) {
  const from = shownRuleset().refits.find(id)?.from;
  return from === undefined ? [] : shownRuleset().enemies.all.filter(({ parts }) => parts.includes(from));
}

export function isFrom(part: Part, source: PartSource): boolean {
  const [item, refit] = [shownRuleset().items.find(part.id), shownRuleset().refits.find(part.id)];
  switch (source) {
    case 'recruits':
      return recruitsWith(part).length > 0;
    case 'shop':
      return item ? !item.origin : refit !== undefined && refit.from === undefined;
    case 'salvage':
      return refit?.from !== undefined;
  }
}

export function sourceSentences(part: Part): string[] {
  const recruits = recruitsWith(part).map(({ id }) => nameOf('unit', id));
  const enemies = enemiesYielding(part).map(({ id }) => nameOf('enemy', id));
  const origin = shownRuleset().items.find(part.id)?.origin;
  return [
    recruits.length > MOST_NAMED
      ? workshop('source.manyRecruits', { number: recruits.length })
      : recruits.length > 0 && workshop('source.recruits', { names: formatList(recruits) }),
    isFrom(part, 'shop') && workshop('source.shop'),
    origin !== undefined && workshop('source.gift', { name: nameOf(origin.kind, origin.id) }),
    enemies.length > 0 && workshop('source.salvage', { names: formatList(enemies) }),
  ].filter((sentence) => sentence !== false);
}
