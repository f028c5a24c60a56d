import { expect, test } from 'vitest';
import { expeditionOnlyUseOf } from '../../../../renderer/screens/workshop/design/expeditionOnly.ts';
import { filterParts } from '../../../../renderer/screens/workshop/design/partFilter.ts';
import { sourceSentences } from '../../../../renderer/screens/workshop/design/partSources.ts';
import { openParts } from '../../../../renderer/screens/workshop/design/slots.ts';
import { ruleset } from '../../../support/ruleset.ts';

const found = (kind, source, search = '') =>
  filterParts(openParts(kind), { source, search }).map(({ id }) => id);
const part = (id) => ruleset.parts.get(id);

test('a source keeps the parts that come from there', () => {
  expect(found('weapon', 'salvage')).toContain('salvaged-mortar-tube');
  expect(found('weapon', 'salvage')).not.toContain('cleaver');
  expect(found('weapon', 'recruits')).toContain('cleaver');
  expect(found('augment', 'shop')).toContain('coin-press');
  expect(found('augment', 'shop')).not.toContain('mutagen');
  expect(found('skill', 'all')).toHaveLength(openParts('skill').length);
});

test('a search needs every word, in any case, in a name, a rule or a carrier', () => {
  expect(found('skill', 'all', ' AIMED  shot ')).toEqual(['aimed-shot']);
  expect(found('skill', 'all', 'stun')).toContain('grapple');
  expect(found('skill', 'all', 'stun tongs')).toEqual(['grapple']);
  expect(found('skill', 'all', '(.*')).toEqual([]);
});

test('a part says where it comes from', () => {
  expect(sourceSentences(part('grapple'))[0]).toBe('Carried by Tongs.');
  expect(sourceSentences(part('salvaged-mortar-tube'))).toEqual([
    expect.stringMatching(/^Salvaged from .*Mortar/),
  ]);
});

test('a part is marked if some of what it does needs an Expedition', () => {
  const uses = ['coin-press', 'final-notice', 'giant-killer', 'igniter'].map((id) =>
    expeditionOnlyUseOf(part(id)),
  );
  expect(uses).toEqual(['betweenBattles', 'income', 'elites', null]);
});
