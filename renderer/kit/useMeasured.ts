import { useCallback, useState } from 'react';

/** The size of the element that is given the ref. It is known before the first paint, so nothing shows out of place. */
export function useMeasured() {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  const ref = useCallback((element: HTMLDivElement) => {
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [size, ref] as const;
}
