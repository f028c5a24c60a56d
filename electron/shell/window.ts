import { BrowserWindow, dialog } from 'electron';
import type { Log } from '../host/log.ts';
import { confine, WEB_PREFERENCES } from './confine.ts';
import { text } from './text.ts';

export function createWindow(gameUrl: string, log: Log): BrowserWindow {
  const window = new BrowserWindow({
    name: 'game',
    // Size, position and fullscreen come back as they were left.
    windowStatePersistence: true,
    width: 1280,
    height: 720,
    minWidth: 844,
    minHeight: 390,
    useContentSize: true,
    autoHideMenuBar: true,
    backgroundColor: '#141a22',
    webPreferences: WEB_PREFERENCES,
  });
  const page = window.webContents;
  confine(page, gameUrl);

  page.on('console-message', ({ level, message }) => {
    if (level === 'error') log(`page: ${message}`);
  });
  page.on('render-process-gone', (_event, { reason }) => {
    log(`The page has ended: ${reason}`);
    if (reason !== 'clean-exit') void offerToRejoin(window);
  });
  return window;
}

export function bringForward(window: BrowserWindow): void {
  // The process outlives its window while the host closes.
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** The dialog must not be of the blocking kind: the host shares this process, and the guests play on meanwhile. */
async function offerToRejoin(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: text.t('crashed.message'),
    detail: text.t('crashed.detail'),
    buttons: [text.t('crashed.reload'), text.t('crashed.quit')],
    defaultId: 0,
    cancelId: 0,
  });
  if (window.isDestroyed()) return;
  if (response === 1) window.close();
  else window.webContents.reload();
}
