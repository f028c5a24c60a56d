import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playExpedition } from '../../sim/bots/play.ts';
import { atStep } from '../../sim/challenge/steps.ts';
import { hashState } from '../../sim/hash.ts';
import { earnedBy } from '../../sim/record/earned.ts';
import { recordToFile } from '../../sim/record/sharing.ts';
import { ruleset } from '../support/ruleset.ts';

/** Gives a data folder the record of a bot's short runs, and some medals. */
export function writeRecord(dataDir) {
  const runs = [1, 2, 4].flatMap((step) => {
    const options = { ...atStep(step), seed: String(step), length: 'short', players: 1, bot: 'standard' };
    const { match } = playExpedition(ruleset, options);
    return earnedBy(match, match.seats[0], { id: hashState(step), startedAt: Date.UTC(2027, 0, step) }).runs;
  });
  const trials = ruleset.trials.all.slice(0, 7).map(({ id }, index) => ({ id, medal: 3 - (index % 3) }));
  writeFileSync(join(dataDir, 'record.json'), recordToFile({ runs, trials }));
}
