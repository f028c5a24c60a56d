/** For an index that the state itself holds: a miss is a fault in the rules, never bad input. */
export function at<Value>(values: ArrayLike<Value>, index: number): Value {
  const value = values[index];
  if (value === undefined) throw new RangeError(`Nothing at ${index} of ${values.length}`);
  return value;
}

/** `indexOf` for a short list of words. Engines inline this loop, where they call out for `indexOf`. */
export function placeIn<Word extends string>(words: readonly Word[], word: Word): number {
  for (let place = 0; place < words.length; place++) if (words[place] === word) return place;
  return -1;
}

/** Works something out once for each object, which must never change. Every caller gets the same result. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    return value;
  };
}

/** The `count` values of lowest rank, lowest first. Equal ones keep their order. Quicker than a sort when they are few. */
export function lowest<Value>(
  values: readonly Value[],
  count: number,
  rankOf: (value: Value) => number,
): Value[] {
  const best: Value[] = [];
  const ranks: number[] = [];
  for (const value of values) {
    const rank = rankOf(value);
    let place = best.length;
    for (; place > 0 && rank < at(ranks, place - 1); place--) {
      if (place >= count) continue;
      best[place] = at(best, place - 1);
      ranks[place] = at(ranks, place - 1);
    }
    if (place >= count) continue;
    best[place] = value;
    ranks[place] = rank;
  }
  return best;
}
