/**
 * A stand-in for Electron. Quitting follows its shell/browser/browser.cc and lib/browser/init.ts, and the sandbox
 * switches follow electron_api_app.cc. The rest only records what it is asked.
 */
import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

const spies = (names) => Object.fromEntries(names.split(' ').map((name) => [name, vi.fn()]));

/**
 * An event from Electron's native side. The microtasks that the listeners queue run before that side goes on, and
 * immediates run later. Resolves with whether the default was prevented.
 */
async function emitNatively(target, name) {
  const returned = new Promise((resolve) => setImmediate(resolve));
  const event = { defaultPrevented: false, preventDefault: () => (event.defaultPrevented = true) };
  target.emit(name, event);
  const prevented = event.defaultPrevented;
  await returned;
  return prevented;
}

export function standInForElectron(dataDir) {
  const state = { isQuitting: false, exitCode: null as number | null, switches: new Set(['no-sandbox']) };
  const session = spies('setPermissionCheckHandler setPermissionRequestHandler setSpellCheckerEnabled');
  const page = Object.assign(
    new EventEmitter(),
    { session, backgroundThrottling: true, refusesUnload: false },
    spies('setWindowOpenHandler reload'),
  );

  let hasWindow = false;
  const whileAlive = (method) =>
    vi.fn(() => {
      if (!hasWindow) throw new TypeError('Object has been destroyed');
      return method();
    });
  const loading = { isEndless: false, fail: (_error) => {} };

  const window = Object.assign(new EventEmitter(), {
    webContents: page,
    isDestroyed: () => !hasWindow,
    isMinimized: whileAlive(() => true),
    restore: whileAlive(() => {}),
    focus: whileAlive(() => {}),
    loadURL: whileAlive(async () => loading.isEndless && new Promise((_done, fail) => (loading.fail = fail))),
    close: whileAlive(async () => {
      const isHeld =
        (await emitNatively(window, 'close')) ||
        (page.refusesUnload && !(await emitNatively(page, 'will-prevent-unload')));
      if (isHeld) state.isQuitting = false;
      else if (hasWindow) window.destroy();
    }),
    destroy: whileAlive(() => {
      hasWindow = false;
      loading.fail(new Error('ERR_FAILED (-2)'));
      if (state.isQuitting) void notifyAndShutDown();
      else app.emit('window-all-closed');
    }),
  });

  async function notifyAndShutDown() {
    if (await emitNatively(app, 'will-quit')) state.isQuitting = false;
    else state.exitCode ??= 0;
  }

  const app = Object.assign(new EventEmitter(), {
    commandLine: { getSwitchValue: () => dataDir },
    requestSingleInstanceLock: () => true,
    getLocale: vi.fn(() => 'en-GB'),
    enableSandbox: () => state.switches.delete('no-sandbox'),
    quit() {
      if (state.isQuitting) return;
      state.isQuitting = true;
      if (hasWindow) window.close();
      else void notifyAndShutDown();
    },
    exit: (code = 0) => void (state.exitCode ??= code),
    ...spies('setPath setName whenReady setAboutPanelOptions'),
  });
  app.on('window-all-closed', () => app.listenerCount('window-all-closed') === 1 && app.quit());

  const electron = {
    app,
    BrowserWindow: vi.fn(function () {
      hasWindow = true;
      return window;
    }),
    Menu: spies('buildFromTemplate setApplicationMenu'),
    dialog: spies('showMessageBox showOpenDialog showErrorBox'),
    powerSaveBlocker: { start: vi.fn(() => 7), stop: vi.fn() },
  };
  return { electron, app, window, page, session, state, loading };
}
