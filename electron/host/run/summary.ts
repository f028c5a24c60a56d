import { nameOfPackTrial, packMarkOf } from '../../../content/packLabels.ts';
import { atStep, stepOf } from '../../../sim/challenge/steps.ts';
import type { Match } from '../../../sim/match/match.ts';
import type { SaveSummary } from '../../../sim/protocol/room.ts';
import { takenSeats, type Roster } from './roster.ts';

/** How a run is listed among the saves. */
export function summaryOf(roster: Roster, { ruleset, progress: { round, rounds } }: Match): SaveSummary {
  const trial = roster.options.drawn?.id ?? roster.options.trial;
  return {
    id: roster.code,
    mode: roster.options.mode,
    ...(trial !== undefined && { trial }),
    ...(trial !== undefined && ruleset.packs.length > 0 && { trialName: nameOfPackTrial(ruleset, trial) }),
    ...packMarkOf(ruleset),
    shared: roster.shared,
    ...atStep(stepOf(roster.options)),
    ...(roster.options.daily && { daily: roster.options.daily }),
    round,
    rounds,
    players: takenSeats(roster).map(({ name }) => name),
    savedAt: Date.now(),
  };
}
