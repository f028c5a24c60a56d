import { expect, it } from 'vitest';
import { LateFrames } from '../../../renderer/scene/lateFrames.ts';

const frames = (ms, seconds) => Array(Math.ceil((seconds * 1000) / ms)).fill(ms);

/** Whether these frames lower the quality. A null is a rest, or a hidden tab. */
function isLowered(intervals) {
  const late = new LateFrames();
  return intervals.some((ms) => (ms === null ? late.rest() : late.note(ms)));
}

it.each([
  ['20 frames a second', frames(50, 5)],
  ['one frame a second', frames(1000, 10)],
])('%s lower the quality', (_, intervals) => {
  expect(isLowered(intervals)).toBe(true);
});

it.each([
  ['a screen held to 30 frames a second', frames(33.4, 30)],
  ['two busy seconds', [...frames(16.7, 5), ...frames(100, 2), ...frames(16.7, 5)]],
  ['a long stall', [16.7, 9000, ...frames(16.7, 5)]],
  ['a scene that wakes for single frames', frames(900, 30).flatMap((ms) => [ms, null])],
  ['slow seconds on either side of a hidden tab', [...frames(50, 3), null, 60_000, ...frames(50, 3)]],
])('%s does not', (_, intervals) => {
  expect(isLowered(intervals)).toBe(false);
});
