/** Long work, such as a page of portraits or the title's land, is done in slices, so that the page answers meanwhile. */
const SLICE_MS = 30;

const waiting = new Set<() => void>();
let spent = 0;
let isResting = false;

/** Does it now if this slice has time left, and else in its turn. Returns the function that withdraws it. */
export function doInTurn(task: () => void): () => void {
  waiting.add(task);
  work();
  return () => void waiting.delete(task);
}

function work(): void {
  if (!isResting) setTimeout(resume);
  isResting = true;
  for (const task of waiting) {
    if (spent >= SLICE_MS) return;
    const began = performance.now();
    waiting.delete(task);
    task();
    spent += performance.now() - began;
  }
}

function resume(): void {
  [spent, isResting] = [0, false];
  if (waiting.size > 0) work();
}
