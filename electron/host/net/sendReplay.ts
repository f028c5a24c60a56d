/** The `replay` request. The file is made piece by piece on the visitor's budget, and only as fast as it is read. */
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { replayText } from '../../../sim/replay/replayText.ts';
import type { Page } from './page.ts';

const receiving = new WeakSet<Page>();

export async function sendReplay(page: Page): Promise<NetRefusal | null> {
  if (!page.place) return { code: 'notInRoom' };
  const { run, hidesArmies } = page.place.room;
  if (!run) return { code: 'noMatch' };
  if (hidesArmies) return { code: 'armiesHidden' };
  if (!run.recording) return { code: 'notRecorded' };
  if (receiving.has(page)) return { code: 'stillAnswering' };

  const pieces = replayText(run.recording, run.match);
  receiving.add(page);
  await sendAll(page, pieces).finally(() => receiving.delete(page));
  return null;
}

async function sendAll(page: Page, pieces: Iterator<string, void>): Promise<void> {
  while (!page.socket.disconnected) {
    const { done, value } = await page.budget.run(() => pieces.next());
    if (done) return;
    if (value !== '') await sendPiece(page, value);
  }
}

function sendPiece({ socket }: Page, piece: string): Promise<void> {
  return new Promise((resolve) => {
    const goOn = () => {
      socket.off('disconnect', goOn);
      resolve();
    };
    if (socket.disconnected) return resolve();
    socket.on('disconnect', goOn);
    socket.emit('replay', piece, goOn);
  });
}
