import { useCallback, useEffect, useId, useState, type MouseEvent } from 'react';
import { createStore, useStore } from 'zustand';
import { useAction } from '../input/useAction.ts';
import { AT_REST, nextTwoTap, type TwoTapEvent } from './twoTap.ts';

interface TwoTapOptions {
  /** What each card on offer does once it is confirmed, by an id that changes when the card does. */
  cards: Record<string, (pressed: Element) => Promise<unknown>>;
  /** Whatever changes when the turn passes. */
  turn?: unknown;
  oneTap?: boolean;
  /** Puts away whatever arming a card has opened, so that one Esc undoes it all. */
  onEscape?: () => void;
}

/** To be spread on a card's button. */
export interface TwoTapProps {
  'data-two-tap': string;
  'data-armed'?: true;
  /** A double click on a card is its two taps. */
  'data-repeatable'?: true;
  'data-dimmed'?: true;
  'aria-busy'?: true;
  onClick: (event: MouseEvent) => void;
}

/** Runs the two-tap machine for one group of cards. */
export function useTwoTap({ cards, turn, oneTap = false, onEscape }: TwoTapOptions) {
  const group = useId();
  const [store] = useState(() => createStore(() => AT_REST));
  const { armed, sent } = useStore(store);
  const dispatch = useCallback(
    (event: TwoTapEvent) => store.setState((state) => nextTwoTap(state, event)),
    [store],
  );

  function press(event: TwoTapEvent, pressed: Element): void {
    const wasWaiting = store.getState().sent !== null;
    dispatch(event);
    if (oneTap) dispatch({ type: 'confirm' });
    const due = store.getState().sent;
    if (due === null || wasWaiting) return;
    void Promise.resolve(cards[due]?.(pressed)).finally(() => dispatch({ type: 'answered' }));
  }

  const withdrawn = armed !== null && !(armed in cards) ? armed : null;
  useEffect(() => {
    if (withdrawn !== null) dispatch({ type: 'withdrawn', card: withdrawn });
  }, [withdrawn, dispatch]);

  useEffect(() => dispatch({ type: 'turnPassed' }), [turn, dispatch]);

  useAction(armed === null ? undefined : 'disarm', () => {
    dispatch({ type: 'escape' });
    onEscape?.();
  });

  useEffect(() => {
    const onPress = ({ target }: PointerEvent) => {
      const isInside = target instanceof Element && target.closest(`[data-two-tap="${group}"]`);
      if (!isInside) dispatch({ type: 'pressOutside' });
    };
    window.addEventListener('pointerdown', onPress, true);
    return () => window.removeEventListener('pointerdown', onPress, true);
  }, [group, dispatch]);

  return {
    armed,
    cardProps: (card: string): TwoTapProps => ({
      'data-two-tap': group,
      'data-armed': armed === card || undefined,
      'data-repeatable': armed === card || undefined,
      'data-dimmed': (armed !== null && armed !== card) || undefined,
      'aria-busy': sent === card || undefined,
      onClick: (event) => press({ type: 'tap', card }, event.currentTarget),
    }),
    confirmProps: {
      'data-two-tap': group,
      disabled: armed === null,
      onClick: (event: MouseEvent) => press({ type: 'confirm' }, event.currentTarget),
    },
  };
}
