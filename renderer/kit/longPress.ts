import type { PointerEvent as ReactPointerEvent } from 'react';
import { swallowClick } from './swallowClick.ts';

export const LONG_PRESS_MS = 450;
const SLOP_PIXELS = 10;

/** For `onPointerDown`. It is timed here because iOS sends no `contextmenu`. */
export function onLongPress(run: () => void) {
  return ({ pointerType, clientX, clientY, timeStamp }: ReactPointerEvent) => {
    if (pointerType === 'mouse') return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const timer = setTimeout(run, LONG_PRESS_MS);
    const end = () => {
      clearTimeout(timer);
      listening.abort();
    };
    const onUp = (up: PointerEvent) => {
      end();
      // By the events' own times: on a slow device the timer can run out before a quick lift is heard.
      if (up.timeStamp - timeStamp >= LONG_PRESS_MS) swallowClick();
    };
    addEventListener(
      'pointermove',
      ({ x, y }) => Math.hypot(x - clientX, y - clientY) > SLOP_PIXELS && end(),
      options,
    );
    addEventListener('pointerup', onUp, options);
    addEventListener('pointercancel', end, options);
  };
}
