import { expect, test } from 'vitest';
import { nextIn } from '../../../renderer/gamepad/spatial.ts';

const CELL = 20;

/** Each letter of the picture is a control, as large as the box round all its cells. Gives the step between two. */
function screenOf(rows) {
  const cells = rows.flatMap((row, y) => Array.from(row, (name, x) => ({ name, x: x * CELL, y: y * CELL })));
  const controls = [...new Set(rows.join('').replaceAll(' ', ''))].map((name) => {
    const own = cells.filter((cell) => cell.name === name);
    const [xs, ys] = [own.map(({ x }) => x), own.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return {
      name,
      box: { left, top, right: Math.max(...xs) + CELL - 2, bottom: Math.max(...ys) + CELL - 2 },
    };
  });
  return (from, direction) =>
    nextIn(
      direction,
      controls.find(({ name }) => name === from).box,
      controls.filter(({ name }) => name !== from),
    )?.name;
}

test('a grid is walked by its rows and columns, and ends at its edges', () => {
  const step = screenOf(['abc', 'def', 'ghi']);
  expect(['up', 'down', 'left', 'right'].map((way) => step('e', way))).toEqual(['b', 'h', 'd', 'f']);
  expect([step('a', 'up'), step('a', 'left'), step('i', 'down')]).toEqual([undefined, undefined, undefined]);
});

test('left and right keep to the row across a gap', () => {
  expect(screenOf(['a     b', '       ', ' c     '])('a', 'right')).toBe('b');
});

test('up and down do not skip a row whose control stands aside', () => {
  expect(screenOf(['aa  ', '    ', '  bb', '    ', 'cc  '])('a', 'down')).toBe('b');
});

test('a card is left sideways at once, and its terms are read downward', () => {
  const step = screenOf(['AAA BBB', 'AxA BBB', 'AyA BBB', 'AAA BBB', '       ', 'ccc    ']);
  expect([step('A', 'right'), step('B', 'left')]).toEqual(['B', 'A']);
  expect([step('A', 'down'), step('x', 'down'), step('y', 'down')]).toEqual(['x', 'y', 'c']);
  expect([step('y', 'up'), step('x', 'up')]).toEqual(['x', 'A']);
});
