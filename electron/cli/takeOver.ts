import type { Difficulty } from '../../content/schema/terms.ts';
import { playExpedition } from '../../sim/bots/play.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import type { Expedition } from '../../sim/expedition/state.ts';
import { clearProgress, showProgress } from './terminal.ts';

/** A solo run that the standard bot has played up to a round's prep, and handed to a human. */
export function takeOverAt(round: number, seed: string, difficulty: Difficulty): Expedition {
  if (round > roundsOf('full')) throw new Error(`There is no round ${round}: a run has ${roundsOf('full')}`);
  showProgress(`A bot is playing up to round ${round}`);
  const { match } = playExpedition({
    seed,
    difficulty,
    players: 1,
    length: 'full',
    bot: 'standard',
    untilRound: round,
  });
  clearProgress();
  if (match.results)
    throw new Error(`The bot lost in round ${match.round}: try another --seed, or --difficulty easy`);
  setSeatKind(match, 0, 'human', 'Player');
  return match;
}
