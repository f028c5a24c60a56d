/** The `replay` request. */
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { replayText } from '../../../sim/replay/replayText.ts';
import { sendPieces } from './sendPieces.ts';
import type { SocketClient } from './socketClient.ts';

export async function sendReplay(client: SocketClient): Promise<NetRefusal | null> {
  if (!client.place) return { code: 'notInRoom' };
  const { run, hidesArmies } = client.place.room;
  if (!run) return { code: 'noMatch' };
  if (hidesArmies) return { code: 'armiesHidden' };
  if (!run.recording) return { code: 'notRecorded' };
  const { recording, match } = run;
  return sendPieces(client, 'replay', () => replayText(recording, match));
}
