import { useEffect, useState } from 'react';

/** For plain data that is read off the page, where nothing announces a change. */
export function useSampled<Value>(sample: () => Value, intervalMs: number): Value {
  const [value, setValue] = useState(sample);
  useEffect(() => {
    let last: string | undefined;
    const timer = setInterval(() => {
      const next = sample();
      if (JSON.stringify(next) !== last) setValue(next);
      last = JSON.stringify(next);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [sample, intervalMs]);
  return value;
}
