/** What the schemas cannot see, because it lies between entries. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { unbuildable } from './builds.ts';
import { sharedTerrainSymbols, unplayableMaps } from './maps.ts';
import { unobtainable } from './obtainable.ts';
import { unpricedParts } from './prices.ts';
import { danglingReferences } from './references.ts';
import { copies } from './sameness.ts';
import { textProblems, type TextFiles } from './text.ts';
import { misusedVocabulary } from './vocabulary.ts';
import { perksLostInMerges } from './merges.ts';
import { unplayableTrials } from './trials.ts';
import { shortages } from './shortages.ts';

/** With what these find, a match could not be played as it is written. They refuse a pack. */
export const FAULT_CHECKS: ((content: Content) => ContentProblem[])[] = [
  danglingReferences,
  shortages,
  unbuildable,
  misusedVocabulary,
  sharedTerrainSymbols,
  unplayableMaps,
  unplayableTrials,
];

/** The game's own content is held to these too. Of a pack they only warn. */
export function blemishesOf(content: Content): ContentProblem[] {
  return [perksLostInMerges, unobtainable, unpricedParts, copies].flatMap((check) => check(content));
}

export function checkContent(content: Content, text: TextFiles): ContentProblem[] {
  return [
    ...FAULT_CHECKS.flatMap((check) => check(content)),
    ...blemishesOf(content),
    ...textProblems(content, text),
  ];
}
