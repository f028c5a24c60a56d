import { useLayoutEffect, useRef } from 'react';
import { setInsets } from '../store/interaction.ts';

function measure(boardArea: Element | null): void {
  if (!boardArea) return;
  const { top, right, bottom, left } = boardArea.getBoundingClientRect();
  setInsets({ top, left, right: innerWidth - right, bottom: innerHeight - bottom });
}

/** Tells the camera where the element is: the space that the HUD leaves free for the board. */
export function useBoardInsets() {
  const ref = useRef<HTMLDivElement>(null);
  // An observer reports only after the scene has drawn the next frame, which would still have the old room.
  useLayoutEffect(() => measure(ref.current));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => measure(ref.current));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return ref;
}
