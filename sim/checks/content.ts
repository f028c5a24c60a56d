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

export function checkContent(content: Content, text: TextFiles): ContentProblem[] {
  return [
    ...danglingReferences(content),
    ...unbuildable(content),
    ...misusedVocabulary(content),
    ...sharedTerrainSymbols(content),
    ...unplayableMaps(content),
    ...unplayableTrials(content),
    ...perksLostInMerges(content),
    ...unobtainable(content),
    ...unpricedParts(content),
    ...copies(content),
    ...textProblems(content, text),
  ];
}
