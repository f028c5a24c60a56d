/** The real main process against the stand-in for Electron, with a host whose closing and saving the test decides. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { standInForElectron } from '../support/standIn.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'quit-'));
const RUN = { kind: 'run', name: 'ABCD', round: 4, cause: 'ENOSPC' };
const REPLAY = { kind: 'replay', name: 'one.json', round: 9, cause: 'EXDEV' };

let electron, app, window, state, loading, host, startHost, unsaved;
let asked;

async function settle() {
  for (let turn = 0; turn < 10; turn++) await nextTurn();
}

async function start() {
  await import('../../../electron/main.ts');
  await expect
    .poll(() => window.loadURL.mock.calls.length + electron.dialog.showErrorBox.mock.calls.length)
    .toBeGreaterThan(0);
  await settle();
}

async function quit() {
  app.quit();
  await settle();
}

/** Presses a button of the dialog that is showing. */
async function press(label) {
  const { options, answer } = asked.shift();
  expect(options.buttons).toContain(label);
  answer({ response: options.buttons.indexOf(label) });
  await settle();
}

beforeEach(() => {
  ({ electron, app, window, state, loading } = standInForElectron(dataDir));
  asked = [];
  electron.dialog.showMessageBox.mockImplementation(
    (...given) => new Promise((answer) => asked.push({ options: given.at(-1), answer })),
  );
  unsaved = [];
  host = {
    ownerUrl: 'http://127.0.0.1:1/',
    guestCount: () => 0,
    close: vi.fn(async () => {}),
    unsaved: { list: () => unsaved, retry: vi.fn(async () => unsaved), saveTo: vi.fn() },
  };
  startHost = vi.fn(async () => host);
  // Each start of the main process would add its listener to this one.
  vi.spyOn(process, 'on').mockReturnThis();
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.doMock('../../../electron/host/host.ts', () => ({ startHost }));
});

afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(dataDir, { recursive: true }));

test.each([
  ['Quit', () => app.quit()],
  ['closing the window', () => window.close()],
])('%s ends the process, though the host closes within the event', async (_name, leave) => {
  await start();
  leave();
  await settle();
  expect(host.close).toHaveBeenCalledOnce();
  expect(state.exitCode).toBe(0);
});

test('while the host closes, a second Quit does not cut it short and a second start does no harm', async () => {
  let finish;
  host.close.mockReturnValue(new Promise((resolve) => (finish = resolve)));
  await start();
  await quit();
  await quit();
  app.emit('second-instance');
  expect(state.exitCode).toBeNull();
  finish();
  await settle();
  expect(host.close).toHaveBeenCalledOnce();
  expect(state.exitCode).toBe(0);
});

test('a host that fails to close does not keep the process', async () => {
  host.close.mockRejectedValue(new Error('broken'));
  await start();
  await quit();
  expect(state.exitCode).toBe(1);
});

test('closing the window while the page loads is no failure to start', async () => {
  loading.isEndless = true;
  await start();
  await quit();
  expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();
  expect(state.exitCode).toBe(0);
});

test("a failure to start is told in the player's language", async () => {
  app.getLocale.mockReturnValue('zh-CN');
  startHost.mockRejectedValue(new Error('broken'));
  await start();
  expect(electron.dialog.showErrorBox.mock.lastCall[0]).toBe('《最后的高原》无法启动');
  expect(state.exitCode).toBe(1);
});

test('quitting on guests asks first, and only once', async () => {
  host.guestCount = () => 2;
  await start();
  await quit();
  await quit();
  expect(asked).toHaveLength(1);
  expect(asked[0].options.message).toContain('2 guests');
  await press('Keep playing');
  expect(window.isDestroyed()).toBe(false);
  await quit();
  await press('Close');
  expect(state.exitCode).toBe(0);
});

test.each([
  ['en-GB', /Run ABCD, round 4 \(ENOSPC: the disk is full\)\nThe replay one\.json \(EXDEV\)/],
  ['zh-CN', /对局 ABCD，第4回合（ENOSPC：磁盘已满）\n回放 one\.json（EXDEV）/],
])('quitting says in %s what is unsaved', async (locale, words) => {
  app.getLocale.mockReturnValue(locale);
  await start();
  unsaved = [RUN, REPLAY];
  await quit();
  expect(asked[0].options.detail).toMatch(words);
  expect(asked[0].options.buttons.join()).not.toContain('unsaved.');
});

test('the player may wait in the game, and Esc does that', async () => {
  await start();
  unsaved = [RUN];
  await quit();
  const { buttons, cancelId } = asked[0].options;
  expect(buttons[cancelId]).toBe('Wait');
  await press('Wait');
  expect(window.isDestroyed()).toBe(false);
  expect(host.close).not.toHaveBeenCalled();
});

test('trying again quits once the disk takes it', async () => {
  await start();
  unsaved = [RUN];
  await quit();
  await press('Try again');
  expect(state.exitCode).toBeNull();
  unsaved = [];
  await press('Try again');
  expect(state.exitCode).toBe(0);
});

test('saving elsewhere quits only when the copy is written, and says where it is', async () => {
  await start();
  unsaved = [RUN];
  await quit();
  electron.dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
  await press('Save elsewhere…');
  expect(host.unsaved.saveTo).not.toHaveBeenCalled();

  electron.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['/stick'] });
  host.unsaved.saveTo.mockRejectedValue(Object.assign(new Error('read-only'), { code: 'EROFS' }));
  await press('Save elsewhere…');
  expect(asked[0].options.detail).toContain('/stick (EROFS: the disk is read-only)');

  host.unsaved.saveTo.mockResolvedValue('/stick/copy');
  await press('Save elsewhere…');
  expect(host.unsaved.saveTo).toHaveBeenLastCalledWith('/stick');
  expect(host.close).toHaveBeenCalledBefore(host.unsaved.saveTo);
  expect(asked[0].options.message).toContain('/stick/copy');
  await press('Quit');
  expect(state.exitCode).toBe(0);
});

test('giving it up is asked once, and the host still closes', async () => {
  await start();
  unsaved = [RUN];
  await quit();
  await press('Quit and lose it');
  expect(host.close).toHaveBeenCalledOnce();
  expect(state.exitCode).toBe(0);
});

test('a write that first fails as the host closes is asked about too, and Esc loses nothing', async () => {
  host.close.mockImplementation(async () => void (unsaved = [RUN]));
  await start();
  await quit();
  const { buttons, cancelId } = asked[0].options;
  expect(buttons[cancelId]).toBe('Try again');
  expect(state.exitCode).toBeNull();
  unsaved = [];
  await press('Try again');
  expect(state.exitCode).toBe(0);
});

test('Windows is asked to hold a shutdown only while something is unsaved', async () => {
  await start();
  const ending = { preventDefault: vi.fn() };
  window.emit('query-session-end', ending);
  expect(ending.preventDefault).not.toHaveBeenCalled();
  unsaved = [RUN];
  window.emit('query-session-end', ending);
  await settle();
  expect(ending.preventDefault).toHaveBeenCalledOnce();
  expect(asked).toHaveLength(1);
});

test('a page with unsaved changes holds the window open until the player gives them up', async () => {
  await start();
  window.webContents.refusesUnload = true;
  await quit();
  await press('Go back');
  expect([window.isDestroyed(), state.exitCode]).toEqual([false, null]);
  await quit();
  await press('Lose the changes');
  expect(state.exitCode).toBe(0);
});

test('a page with unsaved changes is reloaded only once the player gives them up', async () => {
  await start();
  const page = window.webContents;
  const isOverruled = () => {
    const preventDefault = vi.fn();
    page.emit('will-prevent-unload', { preventDefault });
    return preventDefault.mock.calls.length > 0;
  };
  expect(isOverruled()).toBe(false);
  await press('Lose the changes');
  expect([page.reload.mock.calls.length, isOverruled(), window.isDestroyed()]).toEqual([1, true, false]);
  page.emit('did-navigate');
  expect(isOverruled()).toBe(false);
});
