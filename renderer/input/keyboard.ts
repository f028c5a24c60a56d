/** The keyboard's adapter: it turns key presses into actions. */
import { dispatch } from './dispatcher.ts';
import { actionsOfKey, pressedKey } from './keys.ts';

export function listenToKeyboard(): void {
  addEventListener('keydown', beforeFocusedControl, true);
  addEventListener('keydown', afterFocusedControl);
}

function beforeFocusedControl(event: KeyboardEvent): void {
  if (isTyping(event) && event.key.length === 1) return;
  const taken = offer(event, 'overlay');
  // The debug key goes on, so that the rebinding page can give it to another action.
  if (taken && taken !== 'debug') event.stopPropagation();
}

function afterFocusedControl(event: KeyboardEvent): void {
  if (!isTyping(event) && !event.defaultPrevented) offer(event, 'screen');
}

function offer(event: KeyboardEvent, layer: 'overlay' | 'screen') {
  const actions = actionsOfKey(pressedKey(event), event.shiftKey);
  const taken = dispatch(actions, { isRepeat: event.repeat, layers: [layer] });
  if (taken) event.preventDefault();
  return taken;
}

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement && target.type !== 'range';
}

/** A browser keeps one undo history for the page, so Ctrl+Z would edit a field that has lost the focus. */
export function confineUndoToFocusedField(): void {
  window.addEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && event.target !== document.activeElement)
      event.preventDefault();
  });
}
