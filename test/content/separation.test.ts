import { expect, it } from 'vitest';
import { KINDS } from '../../sim/checks/location.ts';
import { ruleset } from '../support/ruleset.ts';

const simSources = import.meta.glob('../../sim/**/*.ts', { eager: true, query: '?raw', import: 'default' });
const schemaSources = import.meta.glob('../../content/schema/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const literalsIn = (source) => source.match(/(?<=(['"`]))[a-z][a-z0-9-]*(?=\1)/g) ?? [];

/** An id may happen to be a word of the vocabulary, as the brain `shadow` is named for its movement. */
const vocabulary = new Set(Object.values(schemaSources).flatMap(literalsIn));
const ids = new Set(KINDS.flatMap((kind) => ruleset[kind].all.map(({ id }) => id)));
const idsIn = (source) => literalsIn(source).filter((word) => ids.has(word) && !vocabulary.has(word));

it('would notice a rule that names a piece of content', () => {
  expect(idsIn(`if (unit.id === 'bomber' && status === 'stun') return "drake";`)).toEqual([
    'bomber',
    'drake',
  ]);
});

it('no file of the sim names a piece of content', () => {
  expect(Object.keys(simSources)).toContain('../../sim/blueprint/kit.ts');
  const named = Object.entries(simSources).flatMap(([file, source]) =>
    idsIn(source).map((id) => `${file}: ${id}`),
  );
  expect(named).toEqual([]);
});
