/** A merge happens by itself, so it must not cost its owner a perk. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { RunEffect } from '../../content/schema/runEffects.ts';
import { atLevel } from '../../content/schema/terms.ts';
import { copiesToMerge } from '../expedition/pieces/merges.ts';
import { each, entriesOf, problemAt, under, type Location } from './location.ts';

export function perksLostInMerges(content: Content): ContentProblem[] {
  const units = entriesOf(content, 'units').flatMap(([{ id, trait }, location]) =>
    lostPerks(trait.runEffects, under(location, 'trait'), (level) =>
      copiesToMerge(content, { kind: 'unit', of: id }, level),
    ),
  );
  const items = entriesOf(content, 'parts')
    .filter(([{ id }]) => content.items.find(id))
    .flatMap(([{ id, runEffects }, location]) =>
      lostPerks(runEffects, location, (level) => copiesToMerge(content, { kind: 'item', of: id }, level)),
    );
  return [...units, ...items];
}

function lostPerks(
  effects: RunEffect[],
  owner: Location,
  copiesAt: (level: 1 | 2) => number,
): ContentProblem[] {
  return each(effects, owner, 'runEffects')
    .flatMap(([effect, location]) => each(effect.do, location, 'do'))
    .flatMap(([action, location]) => {
      if (action.act !== 'perk') return [];
      const sizeAt = (level: 1 | 2 | 3) => Math.abs(atLevel(action.amount, level));
      const isLost = (level: 1 | 2, merged: 2 | 3) =>
        copiesAt(level) < Infinity && sizeAt(merged) < copiesAt(level) * sizeAt(level);
      return isLost(1, 2) || isLost(2, 3)
        ? [problemAt(under(location, 'amount'), 'gives less after a merge than its copies gave before')]
        : [];
    });
}
