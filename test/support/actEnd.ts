/** Runs that begin just before the choice of a site. */
import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import { playExpedition } from '../../sim/bots/play.ts';
import { expeditionMatch } from '../../sim/match/expedition.ts';
import { MODES } from '../../sim/match/modes.ts';
import { copyMatch } from './copyMatch.ts';
import { ruleset } from './ruleset.ts';

/** Bots have played up to the first warden's prep, and each of their boards will destroy it. */
export function prepBeforeWarden(players) {
  const [untilRound] = ruleset.expedition.lengths.full.acts;
  for (let seed = 1; seed <= 100; seed++) {
    const options = { seed: String(seed), difficulty: 'easy', length: 'full', bot: 'standard' };
    const { match } = playExpedition(ruleset, { ...options, players, untilRound });
    for (const { index } of match.seats) setSeatKind(match, index, 'human');
    if (foughtOut(match).seats.every(({ prizes }) => prizes.length > 0)) return match;
  }
  throw new Error('No seed up to 100 has bots that destroy the first warden');
}

/** A copy of a prep, once its battles are over. */
export function foughtOut(prep) {
  const match = copyMatch(prep);
  for (const { index } of match.seats) applyCommand(match, index, { type: 'ready', ready: true });
  while (match.battle) advance(match);
  return match;
}

/** A host's modes, with which a room's Expedition goes on from this one. */
export function modesStartingAt(state) {
  const start = (_, { seats, options }) => {
    const match = Object.assign(copyMatch(state), { timers: options.timers });
    seats.forEach(({ kind, name }, seat) => setSeatKind(match, seat, kind, name));
    return expeditionMatch(match);
  };
  return { ...MODES, expedition: { ...MODES.expedition, start } };
}
