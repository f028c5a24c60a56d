import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Clock } from '../../../electron/host/clock.ts';

/** The time is the test's own: each piece of work takes one millisecond of it. */
let now;
let log;

beforeEach(() => {
  now = 0;
  log = [];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function room(name, { ticks = 0, thoughts = 0 }) {
  const work = (kind) => {
    now++;
    log.push(`${name} ${kind}`);
    return true;
  };
  return {
    update() {},
    runDueWork: () => ticks-- > 0 && work('ticks'),
    runBots: () => thoughts-- > 0 && work('thinks'),
  };
}

function beatOnce(...rooms) {
  const clock = new Clock();
  for (const each of rooms) clock.add(each);
  vi.advanceTimersToNextTimer();
}

test('long work stops after 5 ms, and goes on once others have had their turn', async () => {
  beatOnce(room('a', { thoughts: 12 }));
  expect(log).toHaveLength(5);
  await expect.poll(() => log.length).toBe(12);
});

test('rooms take turns, and battles come before bots', () => {
  beatOnce(room('a', { ticks: 2, thoughts: 1 }), room('b', { ticks: 2 }));
  expect(log).toEqual(['a ticks', 'b ticks', 'a ticks', 'b ticks', 'a thinks']);
});

test('a host that is behind still lets a bot think', async () => {
  beatOnce(room('a', { ticks: 8 }), room('b', { thoughts: 1 }));
  expect(log.at(-1)).toBe('b thinks');
  await expect.poll(() => log.length).toBe(9);
});
