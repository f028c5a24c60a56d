import { createStore } from 'zustand/vanilla';

/** A source for the scene whose frames the test gives. */
export function manualSource(board = null) {
  const store = createStore(() => ({ board, latest: null, card: null }));
  return {
    store,
    give: (frame, isKey = false) => store.setState({ latest: { battle: 1, field: 0, frame, isKey } }),
  };
}
