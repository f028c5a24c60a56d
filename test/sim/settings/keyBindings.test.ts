import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bindingsOf,
  BOUND_ACTIONS,
  DEFAULT_KEYS,
  keyName,
  keySchema,
  rebound,
} from '../../../sim/settings/keyBindings.ts';

test('taking the key of another action gives it the one that is set free', () => {
  expect(rebound(DEFAULT_KEYS, 'freeze', 'r')).toEqual({ ...DEFAULT_KEYS, freeze: 'r', reroll: 'f' });
});

test('no two actions ever share a key', () => {
  const change = fc.tuple(
    fc.constantFrom(...BOUND_ACTIONS),
    fc.constantFrom(...Object.values(DEFAULT_KEYS), 'e'),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const keys = changes.reduce((bindings, [action, key]) => rebound(bindings, action, key), DEFAULT_KEYS);
      expect(new Set(Object.values(keys)).size).toBe(BOUND_ACTIONS.length);
    }),
    { seed: 1 },
  );
});

test('keys that were stored before later actions had theirs are all kept', () => {
  const stored = { reroll: 'l', sell: 'k', cursorUp: 'w', cursorDown: 's', freeze: 'p' };
  const keys = bindingsOf(stored);
  expect(keys).toMatchObject(stored);
  expect(new Set(Object.values(keys)).size).toBe(BOUND_ACTIONS.length);
  expect(bindingsOf({})).toEqual(DEFAULT_KEYS);
});

test('a pressed key has the name by which it is bound', () => {
  expect(keyName(' ', false)).toBe(DEFAULT_KEYS.proceed);
  expect(keyName('Z', true)).toBe(DEFAULT_KEYS.undo);
  expect(keyName('ArrowUp', false)).toBe(DEFAULT_KEYS.cursorUp);
  expect(keyName('=', false)).toBe(DEFAULT_KEYS.zoomIn);
});

test.each(['Escape', 'Enter', 'Tab', 'Shift', ''])('"%s" cannot be bound', (key) => {
  expect(keySchema.safeParse(key).success).toBe(false);
});
