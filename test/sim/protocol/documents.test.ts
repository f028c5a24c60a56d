import { expect, test } from 'vitest';
import { z } from 'zod';
import { formatDocument, parseDocument } from '../../../sim/protocol/documents.ts';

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

test('a document of another kind is refused with the kind that was wanted', () => {
  const { refusal } = parseDocument(first, formatDocument({ ...first, name: 'army' }, 'hello'));
  expect(refusal).toEqual({
    code: 'documentDamaged',
    values: { cause: expect.stringContaining('last-plateau/note') },
  });
});
