/** The requests for long texts: a room's replay and its ruleset. */
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { replayText } from '../../../sim/replay/replayText.ts';
import { formatRuleset } from '../storage/rulesets.ts';
import { sendPieces } from './sendPieces.ts';
import type { SocketClient } from './socketClient.ts';

const PIECE_LENGTH = 32_000;

export async function sendReplay(client: SocketClient): Promise<NetRefusal | null> {
  if (!client.place) return { code: 'notInRoom' };
  const { run, hidesArmies } = client.place.room;
  if (!run) return { code: 'noMatch' };
  if (hidesArmies) return { code: 'armiesHidden' };
  if (!run.recording) return { code: 'notRecorded' };
  const { recording, match } = run;
  return sendPieces(client, 'replay', () => replayText(recording, match));
}

export async function sendRuleset(client: SocketClient, id: string): Promise<NetRefusal | null> {
  if (!client.place) return { code: 'notInRoom' };
  const { ruleset } = client.place.room;
  if (ruleset.id !== id) return { code: 'badRequest', values: { field: 'id' } };
  return sendPieces(client, 'ruleset', function* () {
    const text = formatRuleset(ruleset);
    for (let from = 0; from < text.length; from += PIECE_LENGTH) yield text.slice(from, from + PIECE_LENGTH);
  });
}
