import { expect, test } from 'vitest';
import { PadReader, rightStickOf } from '../../../renderer/gamepad/reader.ts';

const [A, X, D_PAD_LEFT] = [0, 2, 14];

const state = ({ down = [], axes = [] } = {}) => ({
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
  axes,
});

/** The presses of a pad that was at rest, and is then read in these states, 50 ms apart. */
function pressesOf(states, hasTwoSticks) {
  const reader = new PadReader();
  return [{}, ...states].flatMap((each, index) => reader.read(state(each), index * 50, hasTwoSticks));
}
const directionsOf = (...tilts) =>
  pressesOf(tilts.map((axes) => ({ axes }))).map(({ direction }) => direction);

test('a held button presses once, so it cannot arm a card and confirm it', () => {
  const held = Array.from({ length: 40 }, () => ({ down: [A] }));
  expect(pressesOf([...held, { down: [A, X] }, {}, { down: [A] }])).toEqual([
    { button: 'a' },
    { button: 'x' },
    { button: 'a' },
  ]);
});

test('the press that wakes the pad does nothing, however long it is held', () => {
  const reader = new PadReader();
  expect([0, 1000].flatMap((now) => reader.read(state({ down: [A, D_PAD_LEFT] }), now))).toEqual([]);
});

test('a held direction repeats after a pause', () => {
  const heldFor = (polls) => pressesOf(Array.from({ length: polls }, () => ({ down: [D_PAD_LEFT] })));
  expect(heldFor(8)).toEqual([{ direction: 'left', isRepeat: false }]);
  expect(heldFor(12).map(({ isRepeat }) => isRepeat)).toEqual([false, true, true]);
});

test('a stick that trembles at its threshold or on a diagonal presses once, and one that drifts never', () => {
  expect(directionsOf([0.65, 0], [0.55, 0], [0.65, 0])).toEqual(['right']);
  expect(directionsOf([0.72, 0.68], [0.68, 0.72], [0.72, 0.68])).toEqual(['right']);
  expect(directionsOf([1, 0], [0.3, -0.9], [0, 0], [0, -1])).toEqual(['right', 'up', 'up']);
  expect(directionsOf([0.3, 0.3], [-0.4, 0.1])).toEqual([]);
  expect(Math.hypot(...Object.values(rightStickOf(state({ axes: [0, 0, 0.2, -0.2] }))))).toBe(0);
  expect(rightStickOf(state({ axes: [0, 0, 1, -1] }))).toEqual({ x: 1, y: -1 });
});

test('the right stick gives a direction only when it is asked to', () => {
  const tilted = [{ axes: [0, 0, 0, 1] }];
  expect(pressesOf(tilted, false)).toEqual([]);
  expect(pressesOf(tilted, true)).toEqual([{ direction: 'down', isRepeat: false }]);
});
