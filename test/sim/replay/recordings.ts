import { recordExpedition } from '../../../sim/replay/recordBots.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { REPLAY } from '../../../sim/replay/format.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { sealOf } from '../../../sim/replay/recording.ts';
import { ruleset } from '../../support/ruleset.ts';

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
  const played = recordExpedition(ruleset, { ...RUN, ...options }, Date.UTC(2026, 0, 2));
  return { ...played, text: formatDocument(REPLAY, played.replay) };
}

/** Reads and plays a file, as the viewer does. */
export function opened(text) {
  const reading = readReplay(text);
  return reading.ok ? verifyReplay(ruleset, reading.replay) : reading;
}

/** The file of a replay that was changed by one who knows how it is sealed. */
export function forged(replay, change) {
  const copy = structuredClone(replay);
  change(copy);
  return formatDocument(REPLAY, { ...copy, seal: sealOf(copy) });
}
