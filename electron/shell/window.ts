import { BrowserWindow, dialog } from 'electron';
import type { Host } from '../host/host.ts';
import type { Log } from '../host/log.ts';
import { confine, WEB_PREFERENCES } from './confine.ts';
import { text } from './text.ts';

export async function openWindow(host: Host, log: Log): Promise<BrowserWindow> {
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
  confine(page, host.ownerUrl);

  page.on('console-message', ({ level, message }) => {
    if (level === 'error') log(`page: ${message}`);
  });
  page.on('render-process-gone', (_event, { reason }) => {
    log(`The page has ended: ${reason}`);
    if (reason !== 'clean-exit') void offerToRejoin(window);
  });
  window.on('close', (closing) => {
    const count = host.guestCount();
    if (count === 0) return;
    closing.preventDefault();
    void confirmClosing(window, count);
  });

  await window.loadURL(host.ownerUrl);
  return window;
}

// Neither dialog may be of the blocking kind: the host shares this process, and the guests play on meanwhile.

async function confirmClosing(window: BrowserWindow, count: number): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: text.t('closing.message', { count }),
    detail: text.t('closing.detail'),
    buttons: [text.t('closing.stay'), text.t('closing.close')],
    defaultId: 0,
    cancelId: 0,
  });
  if (response === 1) window.destroy();
}

async function offerToRejoin(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: text.t('crashed.message'),
    detail: text.t('crashed.detail'),
    buttons: [text.t('crashed.reload'), text.t('crashed.quit')],
    defaultId: 0,
    cancelId: 0,
  });
  if (response === 1) window.close();
  else window.webContents.reload();
}
