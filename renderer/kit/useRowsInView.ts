import { useCallback, useState } from 'react';

const AT_FIRST = 30;

/** The start of a long list, which grows as it is scrolled. `lastRow` is the ref of the last row that is drawn. */
export function useRowsInView<Row>(all: Row[]) {
  const [count, setCount] = useState(AT_FIRST);
  const lastRow = useCallback((row: Element | null) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setCount((shown) => shown * 2);
    });
    if (row) observer.observe(row);
    return () => observer.disconnect();
  }, []);
  return { rows: all.slice(0, count), lastRow: all.length > count ? lastRow : undefined };
}
