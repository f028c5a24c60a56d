import { afterEach, expect, it, vi } from 'vitest';
import { doInTurn } from '../../renderer/slicedTasks.ts';

afterEach(() => vi.useRealTimers());

it('does the first few tasks at once and the rest in turn, but for one that is withdrawn', () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const done = [];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => done.length * 20);
  const withdrawals = [0, 1, 2, 3, 4, 5].map((task) => doInTurn(() => done.push(task)));
  expect(done).toEqual([0, 1]);
  withdrawals[3]();
  vi.runAllTimers();
  expect(done).toEqual([0, 1, 2, 4, 5]);
  clock.mockRestore();
});
