import { expect, it } from 'vitest';
import { judgeQuality } from '../../../renderer/scene/firstQuality.ts';

const frames = (ms, count = 150) => Array(count).fill(ms);

it.each([
  ['medium', 16.7, 'high', false],
  ['medium', 24, 'medium', true],
  ['medium', 50, 'low', true],
  ['high', 16.7, 'high', true],
  ['high', 50, 'medium', true],
  ['low', 16.7, 'low', true],
])('%s at %d ms a frame leads to %s (final: %s)', (tried, ms, quality, isQualityChosen) => {
  expect(judgeQuality(tried, frames(ms))).toEqual({ quality, isQualityChosen });
});

it('is not swayed by the stalls of loading', () => {
  expect(judgeQuality('high', [900, 400, 300, 200, 500])).toBeNull();
  expect(judgeQuality('high', [900, 400, 300, 200, 500, ...frames(16.7)]).quality).toBe('high');
});

it('needs only a few frames from a very slow computer', () => {
  expect(judgeQuality('medium', frames(500, 9)).quality).toBe('low');
});
