/** Times, inside the page, how long a press takes to show. */

/**
 * Runs in the page. `window.shown` resolves with the milliseconds from the last press to the end of the first frame
 * at whose start `isShown` holds.
 */
function startTimer(isShown) {
  const stop = new AbortController();
  let pressedAt;
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    addEventListener(type, ({ timeStamp }) => (pressedAt = timeStamp), {
      capture: true,
      signal: stop.signal,
    });
  window.shown = new Promise((resolve) => {
    requestAnimationFrame(function look() {
      if (pressedAt === undefined || !isShown()) return void requestAnimationFrame(look);
      stop.abort();
      // A message is taken once the frame's callbacks, layout and paint are done.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => resolve(performance.now() - pressedAt));
      port1.start();
      port2.postMessage(null);
    });
  });
}

/** `watch` runs in the page before the press. It gives the function that says whether the result is there. */
export async function timePress(page, press, watch, argument?) {
  await (await page.evaluateHandle(watch, argument)).evaluate(startTimer);
  await press();
  return page.evaluate(() => window.shown);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
