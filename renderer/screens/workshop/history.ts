/** Undo and redo, over whole values. */

export interface History<Value> {
  past: Value[];
  future: Value[];
  /** Changes of one run, such as the letters of a name, are undone together. */
  run: string | null;
}

interface Step<Value> {
  history: History<Value>;
  value: Value;
}

const MOST_STEPS = 200;

export function emptyHistory<Value>(): History<Value> {
  return { past: [], future: [], run: null };
}

/** `present` is the value that is about to be replaced. */
export function recorded<Value>(history: History<Value>, present: Value, run: string | null): History<Value> {
  if (run !== null && run === history.run) return history;
  return { past: [...history.past, present].slice(-MOST_STEPS), future: [], run };
}

export function undone<Value>({ past, future }: History<Value>, present: Value): Step<Value> | null {
  const value = past.at(-1);
  if (value === undefined) return null;
  return { value, history: { past: past.slice(0, -1), future: [present, ...future], run: null } };
}

export function redone<Value>({ past, future }: History<Value>, present: Value): Step<Value> | null {
  const [value, ...later] = future;
  if (value === undefined) return null;
  return { value, history: { past: [...past, present], future: later, run: null } };
}
