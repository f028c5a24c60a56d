import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '../../../sim/protocol/patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and small values, so that two of them often share a shape. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', true),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch turns any value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const original = overTheWire(before);
      const patch = diff(before, after);
      expect(patch ? patched(before, overTheWire(patch)) : before).toStrictEqual(after);
      expect(before).toStrictEqual(original);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it holds only what changed, and the rest keeps its identity', () => {
  const before = { seats: [{ life: 30 }, { life: 30 }], map: { rows: ['..'] } };
  const patch = diff(before, { seats: [{ life: 30 }, { life: 29 }], map: { rows: ['..'] } });
  expect(patch).toEqual({ seats: { 1: { life: [29] } } });
  expect(patched(before, patch).map).toBe(before.map);
  expect(patched(before, patch).seats[0]).toBe(before.seats[0]);
  expect(diff(before, overTheWire(before))).toBeNull();
});
