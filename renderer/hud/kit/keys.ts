/** The one table of key bindings, and the hook that listens for them. */
import { useEffect, useEffectEvent } from 'react';
import { ui } from '../../text/ui.ts';

export interface Binding {
  /** A `KeyboardEvent.key`, with letters in lower case. */
  key: string;
  /** With Ctrl, or Command on a Mac. */
  ctrl?: true;
}

/** Where two actions share a key, the one that stands higher gets it. */
const BINDINGS = {
  card1: { key: '1' },
  card2: { key: '2' },
  card3: { key: '3' },
  card4: { key: '4' },
  card5: { key: '5' },
  card6: { key: '6' },
  reroll: { key: 'r' },
  freeze: { key: 'f' },
  upgrade: { key: 'd' },
  sell: { key: 'x' },
  bench: { key: 'q' },
  undo: { key: 'z', ctrl: true },
  redo: { key: 'y', ctrl: true },
  turn: { key: 'r' },
  remove: { key: 'Delete' },
  proceed: { key: ' ' },
  briefing: { key: 'b' },
  chat: { key: 't' },
  disarm: { key: 'Escape' },
  director: { key: 'c' },
  back: { key: 'Escape' },
} satisfies Record<string, Binding>;

export type KeyAction = keyof typeof BINDINGS;

export const CARD_KEYS = ['card1', 'card2', 'card3', 'card4', 'card5', 'card6'] as const;

export function keyLabel(action: KeyAction): string {
  const { key, ctrl }: Binding = BINDINGS[action];
  if (key === ' ') return ui('keys.space');
  if (key === 'Escape') return ui('keys.escape');
  return ctrl ? ui('keys.ctrl', { key: key.toUpperCase() }) : key.toUpperCase();
}

const listeners: { action: KeyAction; run: () => void }[] = [];

function matches({ key, ctrl }: Binding, event: KeyboardEvent): boolean {
  const withCtrl = event.ctrlKey || event.metaKey;
  return key.toLowerCase() === event.key.toLowerCase() && withCtrl === Boolean(ctrl) && !event.altKey;
}

function onKeyDown(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement;
  const isInDialog = document.querySelector('[role="dialog"]') !== null;
  if (isTyping || isInDialog || event.defaultPrevented) return;
  const listener = Object.entries(BINDINGS)
    .filter(([, binding]) => matches(binding, event))
    .flatMap(([pressed]) => listeners.findLast(({ action }) => action === pressed) ?? [])
    .at(0);
  if (!listener) return;
  event.preventDefault();
  // A held key must not arm a card and confirm it.
  if (!event.repeat) listener.run();
}

/** Of all who listen for one action, the last to begin gets it: Esc undoes the most recent thing first. */
export function useKey(action: KeyAction | undefined, handler: () => void): void {
  const run = useEffectEvent(handler);
  useEffect(() => {
    if (!action) return undefined;
    const listener = { action, run: () => run() };
    listeners.push(listener);
    window.addEventListener('keydown', onKeyDown);
    return () => void listeners.splice(listeners.indexOf(listener), 1);
  }, [action]);
}
