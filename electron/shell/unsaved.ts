/** The dialogs for quitting while the disk refuses a write. */
import { dialog, type BrowserWindow } from 'electron';
import { causeOf } from '../host/log.ts';
import type { Unsaved, UnsavedWork } from '../host/storage/unsaved.ts';
import { causeText, text } from './text.ts';

export type Choice = 'wait' | 'retry' | 'lose' | { folder: string };

/** Waiting means going back to the game, so it is offered only while there is a window. */
export async function askAboutUnsaved(
  unsaved: Unsaved[],
  { window, failure }: { window?: BrowserWindow; failure?: string },
): Promise<Choice> {
  const answers = [...(window ? (['wait'] as const) : []), 'retry', 'elsewhere', 'lose'] as const;
  const items = unsaved
    .map((item) => text.t(`unsaved.${item.kind}`, { ...item, cause: causeText(item.cause) }))
    .join('\n');
  const question = {
    type: 'warning' as const,
    message: text.t('unsaved.message'),
    detail: [failure, items, text.t('unsaved.detail')].filter(Boolean).join('\n\n'),
    buttons: answers.map((answer) => text.t(`unsaved.${answer}`)),
    defaultId: 0,
    cancelId: 0,
  };
  const { response } = await (window
    ? dialog.showMessageBox(window, question)
    : dialog.showMessageBox(question));
  const answer = answers[response] ?? 'retry';
  if (answer !== 'elsewhere') return answer;

  const { filePaths } = await dialog.showOpenDialog({
    title: text.t('unsaved.chooseFolder'),
    properties: ['openDirectory', 'createDirectory'],
  });
  const [folder] = filePaths;
  return folder === undefined ? 'retry' : { folder };
}

/** For a closed host. Resolves when all is saved, here or elsewhere, or the player has given it up. */
export async function settleUnsaved(work: UnsavedWork, chosen?: Choice): Promise<void> {
  let failure: string | undefined;
  for (let unsaved = await work.retry(); unsaved.length > 0; unsaved = await work.retry()) {
    const choice = chosen ?? (await askAboutUnsaved(unsaved, { failure }));
    chosen = failure = undefined;
    if (choice === 'lose') return;
    if (typeof choice === 'string') continue;
    try {
      return await tellOfCopy(await work.saveTo(choice.folder));
    } catch (error) {
      failure = text.t('unsaved.copyFailed', { folder: choice.folder, cause: causeText(causeOf(error)) });
    }
  }
}

async function tellOfCopy(folder: string): Promise<void> {
  await dialog.showMessageBox({
    type: 'info',
    message: text.t('unsaved.copied', { folder }),
    detail: text.t('unsaved.howToOpen'),
    buttons: [text.t('menu.quit')],
  });
}
