/** Cost counts a part's stats by itself. Anything else that a part does is free until it has a price. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { Part } from '../../content/schema/parts.ts';
import { entriesOf, problemAt, under } from './location.ts';

export function unpricedParts(content: Content): ContentProblem[] {
  return entriesOf(content, 'parts')
    .filter(([part]) => part.open && needsPrice(part) && !content.workshop.prices[part.id])
    .map(([, location]) =>
      problemAt(
        under(location, 'open'),
        'is open and does more than give stats, but has no price in workshop-tuning.json',
      ),
    );
}

function needsPrice({ kind, effects, runEffects }: Part): boolean {
  return kind === 'skill' || kind === 'brain' || effects.length + runEffects.length > 0;
}
