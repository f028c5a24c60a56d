/** Sends a long text piece by piece, on the client's budget and only as fast as it is read. */
import type { Download } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { SocketClient } from './socketClient.ts';

const receiving = new WeakSet<SocketClient>();

/** A client is sent one text at a time. `makePieces` is not called for one that is refused. */
export async function sendPieces(
  client: SocketClient,
  event: Download,
  makePieces: () => Iterator<string, void>,
): Promise<NetRefusal | null> {
  if (receiving.has(client)) return { code: 'stillAnswering' };
  const pieces = makePieces();
  receiving.add(client);
  await sendAll(client, event, pieces).finally(() => receiving.delete(client));
  return null;
}

async function sendAll(client: SocketClient, event: Download, pieces: Iterator<string, void>): Promise<void> {
  while (!client.socket.disconnected) {
    const { done, value } = await client.budget.run(() => pieces.next());
    if (done) return;
    if (value !== '') await sendPiece(client, event, value);
  }
}

function sendPiece({ socket }: SocketClient, event: Download, piece: string): Promise<void> {
  return new Promise((resolve) => {
    const goOn = () => {
      socket.off('disconnect', goOn);
      resolve();
    };
    if (socket.disconnected) return resolve();
    socket.on('disconnect', goOn);
    socket.emit(event, piece, goOn);
  });
}
