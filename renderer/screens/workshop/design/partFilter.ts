import type { Part } from '../../../../content/schema/parts.ts';
import { describePart, nameOf } from '../../../text/describe/index.ts';
import { isFrom, sourceSentences, type PartSource } from './partSources.ts';

export interface PartFilter {
  source: PartSource | 'all';
  search: string;
}

/** Every word searched for must be in the part's name, its rules or where it comes from. */
export function filterParts(parts: Part[], { source, search }: PartFilter): Part[] {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  return parts
    .filter((part) => source === 'all' || isFrom(part, source))
    .filter((part) => words.every((word) => textOf(part).includes(word)));
}

function textOf(part: Part): string {
  return [nameOf('part', part.id), ...describePart(part.id, 1), ...sourceSentences(part)]
    .join(' ')
    .toLowerCase();
}
