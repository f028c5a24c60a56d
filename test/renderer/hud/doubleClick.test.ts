import { expect, test, vi } from 'vitest';
import { isSameGesture } from '../../../renderer/kit/sameGesture.ts';
import { oneAtATime } from '../../../renderer/oneAtATime.ts';

const click = (timeStamp, detail) => ({ timeStamp, detail, clientX: 0, clientY: 0, isTouch: false });
const tap = (timeStamp, clientX) => ({ timeStamp, detail: 1, clientX, clientY: 0, isTouch: true });

test.each([
  ['the second click of a double click', click(120, 2), true],
  ['the second click of a double click that the system was set to allow more time', click(900, 2), true],
  ['the third of a quick burst', click(260, 3), true],
  ['the third of a player who keeps clicking', click(700, 3), false],
  ['a quick click that the system counts as new', click(120, 1), false],
  ['a double tap, on a phone that does not count taps', tap(150, 8), true],
  ['a quick tap elsewhere', tap(150, 60), false],
  ['a second tap after a glance', tap(350, 0), false],
])('%s', (_, second, isSame) => {
  expect(isSameGesture(click(0, 1), second)).toBe(isSame);
});

test('an action that is asked for again while it is under way runs once, and can be retried when it fails', async () => {
  const action = vi.fn().mockRejectedValueOnce(new Error('no')).mockResolvedValue('done');
  const ask = oneAtATime(action);
  await expect(Promise.all([ask(), ask()])).rejects.toThrow('no');
  expect(action).toHaveBeenCalledTimes(1);
  expect(await ask()).toBe('done');
});
