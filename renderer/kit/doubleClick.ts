/**
 * One gesture presses once. The second half of a double click is dropped before any control hears it, so it cannot
 * pass a confirmation, make a second copy, or press whatever the first half has put under the pointer.
 */
import { isSameGesture, type Click } from './sameGesture.ts';

/** Spread it on a control that is meant to be pressed in quick succession, such as Undo. */
export const REPEATABLE = { 'data-repeatable': true } as const;

export function dropDoubleClicks(): void {
  let isTouch = false;
  let last: (Click & { button: Element | null }) | undefined;

  const onClick = (event: MouseEvent) => {
    const { target, detail, timeStamp, clientX, clientY } = event;
    // A click from a key has no count, and a label passes its own click on to its input.
    if (detail === 0 || !(target instanceof Element) || target.matches('input')) return;
    const click = { detail, timeStamp, clientX, clientY, isTouch, button: target.closest('button') };
    const mayRepeat = click.button === last?.button && click.button?.hasAttribute('data-repeatable');
    if (last && !mayRepeat && isSameGesture(last, click)) drop(event);
    else last = click;
  };

  // A held Enter clicks the focused button, or submits the form, again and again.
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, repeat, target } = event;
    if (key === 'Enter' && repeat && target instanceof Element && target.matches('button, input'))
      drop(event);
  };

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
