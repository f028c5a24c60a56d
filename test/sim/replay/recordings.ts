import { recordExpedition } from '../../../sim/bots/record.ts';
import { formatDocument } from '../../../sim/protocol/documents.ts';
import { REPLAY } from '../../../sim/protocol/replay.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { sealOf } from '../../../sim/replay/recording.ts';

/** Bots that give orders. `text` is the file. */
export const RUN = {
  seed: '3',
  players: 1,
  difficulty: 'normal',
  length: 'short',
  bot: 'standard',
  orders: true,
};

export function recorded(options) {
  const played = recordExpedition({ ...RUN, ...options }, Date.UTC(2026, 0, 2));
  return { ...played, text: formatDocument(REPLAY, played.replay) };
}

/** Reads and plays a file, as the viewer does. */
export function opened(text) {
  const reading = readReplay(text);
  return reading.ok ? verifyReplay(reading.replay) : reading;
}

/** The file of a replay that was changed by one who knows how it is sealed. */
export function forged(replay, change) {
  const copy = structuredClone(replay);
  change(copy);
  return formatDocument(REPLAY, { ...copy, seal: sealOf(copy) });
}
