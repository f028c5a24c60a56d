import { useLayoutEffect, useRef } from 'react';
import { setInsets } from '../store/interaction.ts';

/** Tells the camera where the element is: the space that the HUD leaves free for the board. */
export function useBoardInsets() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const boardArea = ref.current;
    if (!boardArea) return undefined;
    const measure = () => {
      const { top, right, bottom, left } = boardArea.getBoundingClientRect();
      const insets = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
      setInsets(insets);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(boardArea);
    measure();
    return () => observer.disconnect();
  }, []);
  return ref;
}
