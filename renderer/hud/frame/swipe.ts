import type { TouchEvent as ReactTouchEvent } from 'react';

const SWIPE_PIXELS = 32;

/** For `onTouchStart`. These are touch events, since a browser cancels a pointer as soon as it might scroll. */
export function onSwipe({ up, down }: { up?: () => void; down: () => void }) {
  return ({ touches, target, currentTarget }: ReactTouchEvent) => {
    const start = touches[0];
    // React also passes on what happens in a dialog that the sheet has opened.
    if (!start || touches.length > 1 || !(target instanceof Element) || !currentTarget.contains(target))
      return;
    const scrollsBack = isScrolled(target);
    const listening = new AbortController();
    const onEnd = ({ changedTouches: [end] }: TouchEvent) => {
      listening.abort();
      if (!end) return;
      const [across, along] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(along) < Math.max(SWIPE_PIXELS, Math.abs(across))) return;
      if (along < 0) up?.();
      else if (!scrollsBack) down();
    };
    addEventListener('touchend', onEnd, { signal: listening.signal });
    addEventListener('touchcancel', () => listening.abort(), { signal: listening.signal });
  };
}

function isScrolled(element: Element | null): boolean {
  return element !== null && (element.scrollTop > 0 || isScrolled(element.parentElement));
}
