import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DEFAULT_BUTTONS,
  isEssential,
  PAD_ACTIONS,
  PAD_BUTTONS,
  withButton,
} from '../../../sim/settings/padBindings.ts';

test('taking the button of another action gives it the one that is set free, or none', () => {
  expect(withButton(DEFAULT_BUTTONS, 'accept', 'b')).toEqual({ ...DEFAULT_BUTTONS, accept: 'b', back: 'a' });
  expect(withButton(DEFAULT_BUTTONS, 'chat', 'x')).toEqual({ ...DEFAULT_BUTTONS, chat: 'x', reroll: 'none' });
});

test('no two actions ever share a button, and the essential ones always have one', () => {
  const change = fc.tuple(fc.constantFrom(...PAD_ACTIONS), fc.constantFrom(...PAD_BUTTONS, 'none'));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const bindings = changes.reduce(
        (before, each) => withButton(before, ...each) ?? before,
        DEFAULT_BUTTONS,
      );
      const given = Object.values(bindings).filter((button) => button !== 'none');
      expect(new Set(given).size).toBe(given.length);
      expect(PAD_ACTIONS.filter(isEssential).map((action) => bindings[action])).not.toContain('none');
    }),
  );
});
