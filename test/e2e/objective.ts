import { foughtOut } from '../support/actEnd.ts';
import { ruleset } from '../support/ruleset.ts';
import { search, takeOverIfAlive } from './seeds.ts';

/** The host's options for a prep whose battle meets an objective, yields salvage and leads straight to the next prep. */
export function prepBeforeObjective() {
  const [round] = ruleset.expedition.lengths.full.objectiveRounds;
  return search('an objective that is met', (seed) => {
    const run = takeOverIfAlive(round, seed, 'easy')?.run;
    if (!run) return null;
    run.hadLastStand = true;
    const { phase, seats, history } = foughtOut(run);
    return (
      phase === 'prep' && seats[0].prizes.length > 0 && history.at(-1).seats[0].salvage.length > 0 && { run }
    );
  });
}
