/** A scripted standard gamepad. Each state is handed over only when the page polls, so no press can be lost or repeated. */
import { walkCursor } from './board.ts';
import { expect } from './support/fixtures.ts';

const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS up down left right'.split(' ');
const TILTS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const MOST_STEPS = 120;

/** Runs in the page. */
function fitPad(id) {
  const pad = { id, index: 0, mapping: 'standard', connected: true };
  const waiting = [];
  const announce = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));
  navigator.getGamepads = () => {
    const { down, axes = [0, 0, 0, 0], onPolled } = waiting.shift() ?? {};
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
    onPolled?.();
    return [{ ...pad, buttons, axes }];
  };
  window.scriptedPad = {
    /** Resolves once the page has polled each state, and then the pad at rest. */
    play: (states) => new Promise((onPolled) => waiting.push(...states, { onPolled })),
    unplug: () => announce('gamepaddisconnected'),
  };
  announce('gamepadconnected');
}

/** Runs in the page: the ways toward `target`, the most direct first, and a name for the place of the focus. */
function bearingsTo(target) {
  const from = document.activeElement;
  const [here, there] = [from, target].map((element) => element.getBoundingClientRect());
  const gaps = {
    up: here.top - there.bottom,
    down: there.top - here.bottom,
    left: here.left - there.right,
    right: there.left - here.right,
  };
  const panelOf = (element) => element.closest('[data-hud-panel], [role=application], main');
  window.visited ??= [];
  if (!window.visited.includes(from)) window.visited.push(from);
  return {
    isThere: from === target,
    isInPanel: panelOf(from) === panelOf(target),
    place: window.visited.indexOf(from),
    ways: Object.keys(gaps).toSorted((a, b) => gaps[b] - gaps[a]),
  };
}

/** Call it once the game is on screen. */
export async function plugIn(page, id = 'Scripted pad (STANDARD GAMEPAD)') {
  await page.evaluate(fitPad, id);
  const play = (states) => page.evaluate((each) => window.scriptedPad.play(each), states);
  await play([{}]);

  const pad = {
    async press(...names) {
      for (const name of names) await play([{ down: BUTTONS.indexOf(name) }]);
    },
    tilt: (way) => play([{ axes: [...TILTS[way], 0, 0] }]),
    tiltRight: (way, polls = 1) =>
      play(Array.from({ length: polls }, () => ({ axes: [0, 0, ...TILTS[way]] }))),
    unplug: () => page.evaluate(() => window.scriptedPad.unplug()),

    /** By RB to its panel, and there by the D-pad, never the same way twice from one place. */
    async reach(control) {
      await expect(control).toBeVisible();
      // A dialog places its own focus a frame after it opens, and by the next poll the page has seen where it is.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await play([]);
      const tried = new Map();
      for (let step = 0; step < MOST_STEPS; step++) {
        const { isThere, isInPanel, place, ways } = await control.evaluate(bearingsTo);
        if (isThere) return;
        const tries = tried.get(place) ?? 0;
        if (isInPanel) tried.set(place, tries + 1);
        await pad.press(isInPanel ? ways[tries % ways.length] : 'RB');
      }
      throw new Error(`The pad did not reach ${control}`);
    },
    async choose(control) {
      await pad.reach(control);
      await pad.press('A');
    },

    /** From the bench or the board, by the left stick. */
    async walkTo(tile) {
      const isOnBench = () =>
        page.evaluate(() => window.board.cursor().z >= window.board.view().seats[0].layout.plateau.depth);
      if (await isOnBench()) await pad.tilt('up');
      await walkCursor(page, tile, (key) => pad.tilt(key.replace('Arrow', '').toLowerCase()));
    },

    /** On the keyboard on screen, which must be open on its page of small letters. */
    async type(text) {
      for (const letter of text)
        await pad.choose(page.getByRole('dialog').last().getByRole('button', { name: letter, exact: true }));
    },
  };
  return pad;
}
