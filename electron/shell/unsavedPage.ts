/** A page that holds unsaved Workshop changes refuses to unload. A browser then asks the player, but Electron does not. */
import { dialog, type BrowserWindow } from 'electron';
import { text } from './text.ts';

/** Call it after `handleQuitting`, which may hold the window open itself. */
export function askBeforeLosingPageChanges(window: BrowserWindow): void {
  const page = window.webContents;
  let isClosing = false;
  let mayUnload = false;

  /** The dialog must not be of the blocking kind: the host shares this process. */
  async function ask(wasClosing: boolean): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: text.t('unsavedPage.message'),
      detail: text.t('unsavedPage.detail'),
      buttons: [text.t('unsavedPage.stay'), text.t('unsavedPage.lose')],
      defaultId: 0,
      cancelId: 0,
    });
    if (response !== 1 || window.isDestroyed()) return;
    if (wasClosing) return window.destroy();
    mayUnload = true;
    page.reload();
  }

  window.on('close', ({ defaultPrevented }) => (isClosing = !defaultPrevented));
  page.on('did-navigate', () => (mayUnload = false));
  page.on('will-prevent-unload', (refusal) => {
    // Preventing this event overrules the page.
    if (mayUnload) refusal.preventDefault();
    else void ask(isClosing);
    isClosing = false;
  });
}
