import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AT_REST, nextTwoTap } from '../../../renderer/kit/twoTap.ts';

const tap = (card) => ({ type: 'tap', card });
const after = (...events) => events.reduce(nextTwoTap, AT_REST);

describe('two taps', () => {
  test('one tap arms a card and sends nothing', () => {
    expect(after(tap('a'))).toEqual({ armed: 'a', sent: null });
  });

  test('a tap on another card arms it alone', () => {
    expect(after(tap('a'), tap('b'))).toEqual({ armed: 'b', sent: null });
  });

  test.each([tap('a'), { type: 'confirm' }])('an armed card is sent by $type', (event) => {
    expect(after(tap('a'), event)).toEqual({ armed: null, sent: 'a' });
  });

  test('Confirm does nothing while no card is armed', () => {
    expect(after({ type: 'confirm' })).toEqual(AT_REST);
  });

  test.each([
    { type: 'escape' },
    { type: 'pressOutside' },
    { type: 'turnPassed' },
    { type: 'withdrawn', card: 'a' },
  ])('$type leaves nothing armed', (event) => {
    expect(after(tap('a'), event)).toEqual(AT_REST);
  });

  test('a card stays armed when someone takes a different one', () => {
    expect(after(tap('a'), { type: 'withdrawn', card: 'b' }).armed).toBe('a');
  });

  test('the cards wait for the answer before another is sent', () => {
    const impatient = [tap('a'), tap('a'), tap('b'), tap('b')];
    expect(after(...impatient)).toEqual({ armed: 'b', sent: 'a' });
    expect(after(...impatient, { type: 'answered' }, tap('b')).sent).toBe('b');
  });

  test('whatever happens, only a card that was already armed is sent', () => {
    const card = fc.constantFrom('a', 'b', 'c');
    const event = fc.oneof(
      fc.record({ type: fc.constantFrom('tap', 'withdrawn'), card }),
      fc.record({ type: fc.constantFrom('confirm', 'answered', 'escape', 'pressOutside', 'turnPassed') }),
    );
    const property = fc.property(fc.array(event, { minLength: 20, maxLength: 40 }), (events) => {
      events.reduce((state, happening) => {
        const next = nextTwoTap(state, happening);
        if (next.sent !== null && next.sent !== state.sent)
          expect(state).toEqual({ armed: next.sent, sent: null });
        return next;
      }, AT_REST);
    });
    fc.assert(property, { seed: 1 });
  });
});
