/** For an index that the state itself holds: a miss is a fault in the rules, never bad input. */
export function at<Value>(values: ArrayLike<Value>, index: number): Value {
  const value = values[index];
  if (value === undefined) throw new RangeError(`Nothing at ${index} of ${values.length}`);
  return value;
}

/** Works something out once for each object. Only for objects that never change, and results that nobody changes. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    return value;
  };
}
