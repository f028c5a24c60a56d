/** Designs, armies, codes and the ladder name content by id alone, so an id must never come to mean something else. */
import { expect, it } from 'vitest';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { KINDS } from '../../sim/checks/location.ts';
import { editedRuleset, ruleset } from '../support/ruleset.ts';
import retiredIds from './retiredIds.json';

const released = await firstReleaseRuleset();

/** `retired` lists, by kind, the released ids that have been taken out. */
function misusedIds(current, retired) {
  return KINDS.flatMap((kind) =>
    released[kind].all.flatMap(({ id, kind: sort }) => {
      const entry = current[kind].find(id);
      const isRetired = retired[kind]?.includes(id) ?? false;
      if (!entry) return isRetired ? [] : `${kind}: ${id} is gone, and is not listed as retired`;
      return isRetired || entry.kind !== sort ? `${kind}: ${id} is used again` : [];
    }),
  );
}

it('no released id is used again', () => {
  expect(misusedIds(ruleset, retiredIds)).toEqual([]);
});

it('an id that goes, or comes back, would be noticed', () => {
  const [{ id }] = released.maps.all;
  const renamed = editedRuleset((pack) => (pack['data/maps.json'][0].id = 'another'));
  expect(misusedIds(renamed, retiredIds)).toEqual([`maps: ${id} is gone, and is not listed as retired`]);
  expect(misusedIds(released, { maps: [id] })).toEqual([`maps: ${id} is used again`]);
});
