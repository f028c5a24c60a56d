/** The requests for long texts: a room's replay, its ruleset, and the ruleset that some packs would make. */
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { replayText } from '../../../sim/replay/replayText.ts';
import type { PackLibrary } from '../packs/library.ts';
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
  return sendPieces(client, 'ruleset', () => {
    const text = formatRuleset(ruleset);
    client.socket.emit('rulesetLength', text.length);
    return piecesOf(text);
  });
}

export async function sendPreview(
  client: SocketClient,
  packs: PackLibrary,
  ids: string[],
): Promise<NetRefusal | null> {
  if (!client.mayOpenRooms) return { code: 'ownerOnly' };
  const ruleset = packs.rulesetWith(ids);
  return ruleset.ok
    ? sendPieces(client, 'preview', () => piecesOf(formatRuleset(ruleset.data)))
    : ruleset.refusal;
}

function* piecesOf(text: string): Generator<string, void> {
  for (let from = 0; from < text.length; from += PIECE_LENGTH) yield text.slice(from, from + PIECE_LENGTH);
}
