/** A rate needs no more than one decimal. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
