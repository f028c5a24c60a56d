import { createYardstick } from '../../sim/bench/yardstick.ts';

const PASSES = 400;

const yardstick = createYardstick();

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export function millisecondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** What a yardstick takes on this machine just now: the median of five batches. */
export function yardstickMilliseconds(): number {
  const batch = () => {
    for (let pass = 0; pass < PASSES; pass++) yardstick();
  };
  return median(Array.from({ length: 5 }, () => millisecondsOf(batch))) / PASSES;
}
