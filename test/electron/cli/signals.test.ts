import { homedir } from 'node:os';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stopOnSignals } from '../../../electron/cli/signals.ts';

const RUN = { kind: 'run', name: 'BCDF', round: 3, cause: 'ENOSPC' };

let exit, host, listeners, stdin, now;
const untilAsked = () =>
  expect.poll(() => vi.mocked(console.error).mock.lastCall?.[0]).toContain('press Ctrl+C again');

beforeEach(() => {
  listeners = {};
  now = 0;
  exit = vi.fn();
  stdin = Object.assign(new PassThrough(), { isTTY: true });
  host = {
    close: vi.fn(async () => {}),
    unsaved: { retry: async () => [RUN], saveTo: vi.fn(async (folder) => folder) },
  };
  vi.stubGlobal('process', {
    ...process,
    stdin,
    stderr: new PassThrough(),
    on: (signal, listener) => (listeners[signal] = listener),
    exit,
  });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(console, 'error').mockReturnValue();
  stopOnSignals(host);
});

afterEach(async () => {
  listeners.SIGTERM();
  await expect.poll(() => exit).toHaveBeenLastCalledWith();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('a Ctrl+C that arrives twice is one, and a later one is the way out', async () => {
  listeners.SIGINT();
  now += 50;
  listeners.SIGINT();
  await untilAsked();
  expect(host.close).toHaveBeenCalledOnce();
  expect(exit).not.toHaveBeenCalled();
  now += 2000;
  listeners.SIGINT();
  expect(exit).toHaveBeenCalledExactlyOnceWith(130);
});

test.each([
  ['SIGHUP', () => listeners.SIGHUP()],
  ['SIGTERM', () => listeners.SIGTERM()],
  ['the end of the input', () => stdin.end()],
  ['a failure of the input', () => stdin.destroy(new Error('EIO'))],
])('after %s at the question, the work is saved in the home folder', async (_name, leave) => {
  listeners.SIGINT();
  await untilAsked();
  now += 2000;
  leave();
  await expect.poll(() => exit).toHaveBeenCalledOnce();
  expect(host.unsaved.saveTo).toHaveBeenCalledExactlyOnceWith(homedir());
  expect(process.exitCode).toBe(1);
});
