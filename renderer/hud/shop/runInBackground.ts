/** Well inside a frame, since the player goes on dragging machines meanwhile. */
const SLICE_MS = 4;

/** After a delay, runs the work to its end in short slices. Returns the function that cancels it. */
export function runInBackground<Result>(
  work: Iterator<void, Result>,
  delayMs: number,
  onDone: (result: Result) => void,
): () => void {
  let timer = setTimeout(slice, delayMs);
  function slice(): void {
    const until = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) onDone(step.value);
    else timer = setTimeout(slice);
  }
  return () => clearTimeout(timer);
}
