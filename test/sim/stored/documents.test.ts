import { expect, test } from 'vitest';
import { z } from 'zod';
import { formatDocument, parseDocument } from '../../../sim/stored/documents.ts';

const first = { name: 'note', schema: z.string(), upgrades: [] };
const second = { name: 'note', schema: z.array(z.string()), upgrades: [(text) => [text]] };
const third = {
  name: 'note',
  schema: z.object({ lines: second.schema }),
  upgrades: [...second.upgrades, (lines) => ({ lines })],
};

test('an older document goes through each upgrade that came after it', () => {
  const upgraded = { ok: true, data: { lines: ['hello'] } };
  expect(parseDocument(third, formatDocument(first, 'hello'))).toEqual(upgraded);
  expect(parseDocument(third, formatDocument(second, ['hello']))).toEqual(upgraded);
});

const holding = (json) => `{"format":"last-plateau/note","version":2,"data":${json}}`;
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

test.each([
  ['is empty', '', { code: 'documentGarbled' }],
  ['is no JSON', holding("['hello']"), { code: 'documentGarbled' }],
  ['is of another kind', formatDocument({ ...first, name: 'army' }, 'hello'), { code: 'documentForeign' }],
  ['is JSON and no document', '[1, 2]', { code: 'documentForeign' }],
  ['has a wrong field', holding('["a", 2]'), { code: 'documentDamaged', values: { field: '1' } }],
  ['is nested to the limit', holding(nested(99)), { code: 'documentDamaged', values: { field: '0' } }],
  ['is nested past it', holding(nested(100)), { code: 'documentTooDeep', values: { limit: 100 } }],
  [
    'is a mass of empty objects',
    holding(`[${'{},'.repeat(400_000)}0]`),
    { code: 'documentTooDense', values: { limit: 400_000 } },
  ],
])('a document that %s is refused with that cause', (_, text, refusal) => {
  expect(parseDocument(second, text).refusal).toEqual(refusal);
});

test('brackets in a text are no nesting, even after a quotation mark in it', () => {
  const data = [`"${'['.repeat(200)}\\`, '{'.repeat(200)];
  expect(parseDocument(second, formatDocument(second, data))).toEqual({ ok: true, data });
});

test('a list is read no further than its first wrong entry', () => {
  const read = [];
  const entry = z.preprocess((value) => (read.push(value), value), z.string());
  parseDocument({ ...second, schema: z.array(entry) }, holding('["a", 0, 1, 2]'));
  expect(read).toEqual(['a', 0]);
});
