/** What a test does in a guest's browser. Each step waits for what it acts on. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** Runs in the page: the first control that is drawn and enabled, and whose name begins so. It gets the focus. */
function focusControl(selector, name) {
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document;
  const control = [...scope.querySelectorAll(selector)].find(
    (each) =>
      !each.disabled &&
      each.getClientRects().length > 0 &&
      (each.getAttribute('aria-label') ?? each.textContent).startsWith(name),
  );
  control?.focus();
  return control === document.activeElement && document.hasFocus();
}

export function openBrowser(computer, name, home) {
  const send = computer.run(join(import.meta.dirname, 'guest.js'), name, home);
  async function step(...message) {
    const { value, error } = await send(...message);
    if (error) throw new Error(error);
    return value;
  }
  const evaluate = (run, ...args) => step('evaluate', `(${run})(...${JSON.stringify(args)})`);
  const until = (run, ...args) =>
    expect.poll(() => evaluate(run, ...args), { message: `${run.name || run} ${args.join()}` }).toBeTruthy();

  return {
    evaluate,
    until,
    open: (url) => step('open', url),
    press: (...keys) => step('press', ...keys),
    /** Those that the browser reports, and those that the page has recorded. */
    errors: async () => [
      ...(await step('errors')),
      ...(await evaluate(() => JSON.parse(sessionStorage.errors ?? '[]'))),
    ],
    focus: (selector, label = '') => until(focusControl, selector, label),

    /** By the keyboard, which no moving panel can make miss, and which the game never takes for a double click. */
    async activate(label, selector = 'button') {
      await until(focusControl, selector, label);
      await step('press', 'Enter');
    },

    /** `find` runs in the page, once the camera is at rest. */
    async clickBoard(find, ...args) {
      // Until a frame has been drawn, the camera does not know that it has to move.
      await evaluate(() => {
        window.hasDrawn = false;
        requestAnimationFrame(() => requestAnimationFrame(() => (window.hasDrawn = true)));
      });
      await until(() => window.hasDrawn && window.board.isSettled());
      const { x, y } = await evaluate(find, ...args);
      await step('click', Math.round(x), Math.round(y));
    },

    async saveScreenshot(moment) {
      mkdirSync('test-results', { recursive: true });
      writeFileSync(`test-results/${name}-${moment}.png`, await step('screenshot'), 'base64');
    },
  };
}
