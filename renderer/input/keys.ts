/** Which actions a key stands for, by the player's bindings, and what a key is called. */
import { BOUND_ACTIONS, keyName } from '../../sim/settings/keyBindings.ts';
import { useSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';
import type { Action, FixedAction } from './actions.ts';

/** `swap` needs Shift as well. Of those that share a key, the first that is listened for gets it. */
const FIXED_KEYS: Record<FixedAction, [string, ...string[]]> = {
  cancel: ['escape'],
  disarm: ['escape'],
  back: ['escape'],
  confirmFacing: ['enter', 'space'],
  swap: ['enter'],
  pressTile: ['enter'],
  focusUp: ['up'],
  focusDown: ['down'],
  focusLeft: ['left'],
  focusRight: ['right'],
};

const isFixed = (action: string): action is FixedAction => action in FIXED_KEYS;

const ACTIONS: Action[] = [...BOUND_ACTIONS, 'turn', ...Object.keys(FIXED_KEYS).filter(isFixed)];

/** The Workshop has no shop, so it turns a machine with the key that rerolls. */
export function keyOf(action: Action, { keys } = useSettings.getState()): string {
  return isFixed(action) ? FIXED_KEYS[action][0] : keys[action === 'turn' ? 'reroll' : action];
}

export function actionsOfKey(key: string | null, withShift: boolean): Action[] {
  if (key === null) return [];
  return ACTIONS.filter((action) => withShift || action !== 'swap').filter((action) =>
    isFixed(action) ? FIXED_KEYS[action].includes(key) : keyOf(action) === key,
  );
}

/** Command on a Mac counts as Ctrl. Null for a press with Alt, which belongs to the system. */
export function pressedKey(event: KeyboardEvent): string | null {
  if (event.getModifierState('AltGraph')) return keyName(event.key, false);
  return event.altKey ? null : keyName(event.key, event.ctrlKey || event.metaKey);
}

/** As it is printed on a keyboard. */
export function keyLabel(key: string): string {
  const [, withCtrl] = key.split(/^ctrl\+/);
  if (withCtrl) return t('settings:caps.ctrl', { key: keyLabel(withCtrl) });
  return /^[a-z]{2,}$/.test(key) ? t(`settings:caps.${key}`) : key.toUpperCase();
}
