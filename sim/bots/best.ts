/** The first of the highest scoring, each scored once. */
export function bestOf<Value>(
  values: readonly Value[],
  scoreOf: (value: Value) => number,
): Value | undefined {
  let best: Value | undefined;
  let highest = -Infinity;
  for (const value of values) {
    const score = scoreOf(value);
    if (score > highest) {
      best = value;
      highest = score;
    }
  }
  return best;
}
