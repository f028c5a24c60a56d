/** A global store has one owner: the module that creates it writes to it, and exports it through `readOnly`. */
import type { StoreApi, UseBoundStore } from 'zustand';

export type ReadOnlyStore<State> = UseBoundStore<Omit<StoreApi<State>, 'setState'>>;

/** The same hook, with `getState` and `subscribe` but no `setState`. */
export function readOnly<State>(store: ReadOnlyStore<State>): ReadOnlyStore<State> {
  return store;
}
