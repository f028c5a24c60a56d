/** The real main process and host against a stand-in for Electron: this shows what is asked of Electron, not what it does. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startHost } from '../../electron/host/host.ts';
import { standInForElectron } from './support/standIn.ts';

vi.mock('../../electron/host/host.ts', { spy: true });

const dataDir = mkdtempSync(join(tmpdir(), 'shell-'));
const { electron, app, window, page, session, state } = standInForElectron(dataDir);

const firstArgument = (spy) => spy.mock.lastCall[0];
let host;

function isPrevented(target, name, details = {}) {
  const event = { ...details, preventDefault: vi.fn() };
  target.emit(name, event);
  return event.preventDefault.mock.calls.length > 0;
}

beforeAll(async () => {
  vi.doMock('electron', () => electron);
  process.argv = ['app', '--no-sandbox', '--allow-host', 'Play.Example.org', '--allow-host=b.example'];
  await import('../../electron/main.ts');
  await vi.waitUntil(() => app.listenerCount('second-instance') > 0, 60_000);
  host = await vi.mocked(startHost).mock.results[0].value;
});

afterAll(() => rmSync(dataDir, { recursive: true }));

test("the window is a sandboxed page with no Node, on the owner's address", () => {
  expect(firstArgument(electron.BrowserWindow).webPreferences).toEqual({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    webviewTag: false,
    spellcheck: false,
  });
  expect(window.loadURL).toHaveBeenCalledExactlyOnceWith(host.ownerUrl);
});

test('a minimised window may be throttled, so that it draws nothing', () => {
  const { backgroundThrottling = true } = firstArgument(electron.BrowserWindow).webPreferences;
  expect(backgroundThrottling && page.backgroundThrottling).toBe(true);
});

test('the host answers to each name given with --allow-host', () => {
  expect(firstArgument(startHost).hostNames).toEqual(['play.example.org', 'b.example']);
});

test('the --no-sandbox that an AppImage adds, where the system allows no sandbox, stays', () => {
  expect(state.switches).toContain('no-sandbox');
});

test('the page may run only the scripts of the game', async () => {
  const policy = (await fetch(host.url)).headers.get('Content-Security-Policy').split('; ');
  expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'"]));
});

test('the page may reload, but not leave the game or open a window', () => {
  for (const event of ['will-frame-navigate', 'will-redirect']) {
    expect(isPrevented(page, event, { url: host.ownerUrl })).toBe(false);
    for (const url of ['https://example.com/', 'file:///notes.txt', 'http://127.0.0.1:1/', 'nonsense']) {
      expect(isPrevented(page, event, { url }), url).toBe(true);
    }
  }
  expect(firstArgument(page.setWindowOpenHandler)({ url: host.url })).toEqual({ action: 'deny' });
});

test.each([
  ['fullscreen', 'the game', true],
  ['keyboardLock', 'the game', true],
  ['local-network', 'the game', true],
  ['loopback-network', 'the game', true],
  ['media', 'the game', false],
  ['clipboard-read', 'the game', false],
  ['openExternal', 'the game', false],
  ['fullscreen', 'https://example.com/', false],
])('%s for %s is granted: %s', (permission, asker, granted) => {
  const requestingUrl = asker === 'the game' ? host.url : asker;
  const answer = vi.fn();
  firstArgument(session.setPermissionRequestHandler)(page, permission, answer, { requestingUrl });
  expect(answer).toHaveBeenCalledExactlyOnceWith(granted);
  expect(firstArgument(session.setPermissionCheckHandler)(page, permission, requestingUrl)).toBe(granted);
});

test('the machine stays awake while a room is hosted', () => {
  const { onHosting } = firstArgument(startHost);
  for (const hosting of [true, true, false, false]) onHosting(hosting);
  expect(electron.powerSaveBlocker.start).toHaveBeenCalledExactlyOnceWith('prevent-app-suspension');
  expect(electron.powerSaveBlocker.stop).toHaveBeenCalledExactlyOnceWith(7);
});

test('starting the game again brings the window back', () => {
  app.emit('second-instance');
  expect(window.restore).toHaveBeenCalledBefore(window.focus);
});

test('the menu has fullscreen, and every label is in the catalogue', () => {
  const items = firstArgument(electron.Menu.buildFromTemplate).flatMap((menu) => [menu, ...menu.submenu]);
  expect(items).toContainEqual({ role: 'togglefullscreen', label: 'Fullscreen' });
  expect(items.filter(({ label }) => label?.startsWith('menu.'))).toEqual([]);
});

test('a crash of the page is logged, and the player can rejoin', async () => {
  electron.dialog.showMessageBox.mockResolvedValue({ response: 0 });
  page.emit('render-process-gone', {}, { reason: 'oom' });
  await expect.poll(() => page.reload).toHaveBeenCalledOnce();
  expect(readFileSync(join(dataDir, 'last-plateau.log'), 'utf8')).toContain('oom');
});

test('quitting closes the host, and ends the process', async () => {
  app.quit();
  await expect.poll(() => state.exitCode).toBe(0);
  await expect(fetch(host.url)).rejects.toThrow('fetch failed');
});
