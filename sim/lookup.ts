/** For an index that the state itself holds: a miss is a fault in the rules, never bad input. */
export function at<Value>(values: ArrayLike<Value>, index: number): Value {
  const value = values[index];
  if (value === undefined) throw new RangeError(`Nothing at ${index} of ${values.length}`);
  return value;
}
