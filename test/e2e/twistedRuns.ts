import { playExpedition } from '../../sim/bots/play.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import { ruleset } from '../support/ruleset.ts';

/** A prep with a late gate. The player has no machine and one life, so its battle ends the run. */
export function doomedPrep() {
  const { match } = playExpedition(ruleset, {
    seed: 'dare',
    difficulty: 'easy',
    length: 'short',
    twists: ['late-gate', 'sappers'],
    players: 1,
    bot: 'idle',
    doctrine: ruleset.expedition.defaultDoctrine,
    untilRound: 2,
  });
  Object.assign(match.seats[0], { life: 1, earthworks: [] });
  setSeatKind(match, 0, 'human', 'Ada');
  return match;
}
