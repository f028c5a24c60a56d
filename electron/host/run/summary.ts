import { atStep, stepOf } from '../../../sim/challenge/steps.ts';
import type { Progress } from '../../../sim/match/match.ts';
import type { SaveSummary } from '../../../sim/protocol/room.ts';
import { takenSeats, type Roster } from './roster.ts';

/** How a run is listed among the saves. */
export function summaryOf(roster: Roster, { round, rounds }: Progress): SaveSummary {
  const trial = roster.options.drawn?.id ?? roster.options.trial;
  return {
    id: roster.code,
    mode: roster.options.mode,
    ...(trial !== undefined && { trial }),
    shared: roster.shared,
    ...atStep(stepOf(roster.options)),
    ...(roster.options.daily && { daily: roster.options.daily }),
    round,
    rounds,
    players: takenSeats(roster).map(({ name }) => name),
    savedAt: Date.now(),
  };
}
