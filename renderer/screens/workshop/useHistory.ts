import { useState } from 'react';
import { emptyHistory, recorded, redone, undone } from './history.ts';

/** Each is undefined while there is nothing for it to do. */
export interface Undoing {
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** Gives undo and redo to a value that is kept elsewhere. */
export function useHistory<Value>(present: Value, onChange: (value: Value) => void) {
  const [history, setHistory] = useState(emptyHistory<Value>);
  const taking = (step: ReturnType<typeof undone<Value>>) => {
    if (!step) return undefined;
    return () => {
      setHistory(step.history);
      onChange(step.value);
    };
  };
  const change = (value: Value, run: string | null = null) => {
    if (JSON.stringify(value) === JSON.stringify(present)) return;
    setHistory(recorded(history, present, run));
    onChange(value);
  };
  return { change, undo: taking(undone(history, present)), redo: taking(redone(history, present)) };
}
