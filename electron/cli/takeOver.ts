import type { Ruleset } from '../../content/ruleset.ts';
import { atStep } from '../../sim/challenge/steps.ts';
import { recordExpedition } from '../../sim/replay/recordBots.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import type { Expedition } from '../../sim/expedition/state.ts';
import { expeditionMatch } from '../../sim/match/expedition.ts';
import type { Input } from '../../sim/api/input.ts';
import type { Recording } from '../../sim/replay/format.ts';
import { record } from '../../sim/replay/recording.ts';
import { clearProgress, showProgress } from './terminal.ts';

const HAND_OVER: Input = { type: 'handOver', seat: 0, kind: 'human', name: 'Player' };

/** A solo run that the standard bot has played up to a round's prep, and handed to a human. */
export function takeOverAt(
  ruleset: Ruleset,
  round: number,
  seed: string,
  step: number,
): { run: Expedition; recording: Recording } {
  if (round > roundsOf(ruleset, 'full'))
    throw new Error(`There is no round ${round}: a run has ${roundsOf(ruleset, 'full')}`);
  showProgress(`A bot is playing up to round ${round}`);
  const { match: run, recording } = recordExpedition(
    ruleset,
    { seed, ...atStep(step), players: 1, length: 'full', bot: 'standard', untilRound: round },
    Date.now(),
  );
  clearProgress();
  if (run.results)
    throw new Error(`The bot lost in round ${run.round}: try another --seed, or --difficulty easy`);
  const match = expeditionMatch(run);
  match.apply(HAND_OVER);
  record(recording.tape, match, HAND_OVER);
  return { run, recording };
}
