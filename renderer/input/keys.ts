/** Which action a key stands for, by the player's bindings, and the hook that listens for one. */
import { useEffect, useEffectEvent } from 'react';
import type { Facing } from '../../sim/board/tile.ts';
import { BOUND_ACTIONS, keyName, type BoundAction } from '../../sim/settings/keyBindings.ts';
import { useSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';

/** The Workshop has no shop, so it turns a machine with the key that rerolls. The last two are always Esc. */
export type KeyAction = BoundAction | 'turn' | 'disarm' | 'back';

/** Where two share a key, the first that is listened for gets it. */
const ACTIONS: KeyAction[] = [...BOUND_ACTIONS, 'turn', 'disarm', 'back'];

export const CARD_KEYS = ['card1', 'card2', 'card3', 'card4', 'card5', 'card6'] as const;

export function keyOf(action: KeyAction, { keys } = useSettings.getState()): string {
  if (action === 'disarm' || action === 'back') return 'escape';
  return keys[action === 'turn' ? 'reroll' : action];
}

/** Command on a Mac counts as Ctrl. Null for a press with Alt, which belongs to the system. */
export function pressedKey(event: KeyboardEvent): string | null {
  if (event.getModifierState('AltGraph')) return keyName(event.key, false);
  return event.altKey ? null : keyName(event.key, event.ctrlKey || event.metaKey);
}

export function actionOf(event: KeyboardEvent): KeyAction | undefined {
  return ACTIONS.find((action) => keyOf(action) === pressedKey(event));
}

const WAYS: Partial<Record<KeyAction, Facing>> = {
  cursorRight: 'east',
  cursorDown: 'south',
  cursorLeft: 'west',
  cursorUp: 'north',
};

/** The way that a cursor key points. */
export function wayOf(event: KeyboardEvent): Facing | undefined {
  const action = actionOf(event);
  return action && WAYS[action];
}

/** As it is printed on a keyboard. */
export function keyLabel(key: string): string {
  const [, withCtrl] = key.split(/^ctrl\+/);
  if (withCtrl) return t('settings:caps.ctrl', { key: keyLabel(withCtrl) });
  return /^[a-z]{2,}$/.test(key) ? t(`settings:caps.${key}`) : key.toUpperCase();
}

/** Keys mean nothing to the game while the player types or a dialog is open. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'range';
  return isTyping || event.defaultPrevented || document.querySelector('[role="dialog"]') !== null;
}

const listeners: { action: KeyAction; run: () => void }[] = [];

function onKeyDown(event: KeyboardEvent): void {
  if (isKeyTaken(event)) return;
  const listener = ACTIONS.filter((action) => keyOf(action) === pressedKey(event))
    .flatMap((pressed) => listeners.findLast(({ action }) => action === pressed) ?? [])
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

/** A browser keeps one undo history for the page, so Ctrl+Z would edit a field that has lost the focus. */
export function confineUndoToFocusedField(): void {
  window.addEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && event.target !== document.activeElement)
      event.preventDefault();
  });
}
