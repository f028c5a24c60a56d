/** Quitting: ask if guests or unsaved work would be lost, close the window, close the host, and end the process. */
import { app, dialog, type BrowserWindow } from 'electron';
import type { Host } from '../host/host.ts';
import { logFault, type Log } from '../host/log.ts';
import { text } from './text.ts';
import { askAboutUnsaved, settleUnsaved, type Choice } from './unsaved.ts';

export function handleQuitting(window: BrowserWindow, host: Host, log: Log): void {
  let isAsking = false;
  let isEnding = false;
  /** Carried out once the host has closed, so that a copy holds the guests' last commands too. */
  let chosen: Choice | undefined;

  const hasUnsaved = () => host.unsaved.list().length > 0;

  async function mayClose(): Promise<boolean> {
    const count = host.guestCount();
    if (count > 0 && !(await confirmClosingOnGuests(window, count))) return false;
    for (let unsaved = await host.unsaved.retry(); unsaved.length > 0; unsaved = await host.unsaved.retry()) {
      const choice = await askAboutUnsaved(unsaved, { window });
      if (choice === 'wait') return false;
      if (choice === 'retry') continue;
      chosen = choice;
      break;
    }
    return true;
  }

  async function askThenClose(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    try {
      if (await mayClose()) window.destroy();
    } finally {
      isAsking = false;
    }
  }

  async function end(): Promise<void> {
    let exitCode = 0;
    const fail = (error: unknown) => {
      logFault(log, 'Quitting', error);
      exitCode = 1;
    };
    await host.close().catch(fail);
    await settleUnsaved(host.unsaved, chosen).catch(fail);
    // Not `app.quit()`: Electron ignores that until `will-quit` has returned, and this can run before then.
    app.exit(exitCode);
  }

  window.on('close', (closing) => {
    if (!isAsking && host.guestCount() === 0 && !hasUnsaved()) return;
    closing.preventDefault();
    void askThenClose();
  });
  // When Windows shuts down, no other event comes.
  window.on('query-session-end', (ending) => {
    if (!hasUnsaved()) return;
    ending.preventDefault();
    void askThenClose();
  });
  app.on('will-quit', (quitting) => {
    quitting.preventDefault();
    if (isEnding) return;
    isEnding = true;
    void end();
  });
}

/** The dialog must not be of the blocking kind: the host shares this process, and the guests play on meanwhile. */
async function confirmClosingOnGuests(window: BrowserWindow, count: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: text.t('closing.message', { count }),
    detail: text.t('closing.detail'),
    buttons: [text.t('closing.stay'), text.t('closing.close')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
