import { recordExpedition } from '../../../sim/replay/recordBots.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { REPLAY } from '../../../sim/replay/format.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { sealed } from '../../../sim/replay/seal.ts';
import { ruleset } from '../../support/ruleset.ts';

/** Bots that give orders. */
export const RUN = {
  seed: '3',
  players: 1,
  difficulty: 'normal',
  length: 'short',
  bot: 'standard',
};

/** `text` is the file as it is stored, and `exported` carries its ruleset. */
export function recorded(options, playedBy = ruleset) {
  const played = recordExpedition(playedBy, { ...RUN, ...options }, Date.UTC(2026, 0, 2));
  return {
    ...played,
    text: formatDocument(REPLAY, played.replay),
    exported: formatDocument(REPLAY, withPackedRuleset(played.replay, playedBy)),
  };
}

/** Reads and plays a file of the game's own ruleset. */
export function opened(text) {
  const reading = readReplay(text);
  return reading.ok ? verifyReplay(ruleset, reading.replay) : reading;
}

/** The file of a replay that was changed by one who knows how it is sealed. */
export function forged(replay, change) {
  const copy = structuredClone(replay);
  change(copy);
  return formatDocument(REPLAY, resealed(copy));
}

export function resealed({ seal: _, packedRuleset, ...contents }) {
  return { ...sealed(contents), packedRuleset };
}
