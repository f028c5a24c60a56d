/** The battles that the page is timed in, each paused at its start. `game` is today's, or the first release's. */
import { NAMED_STEPS } from '../../content/schema/terms.ts';
import { takeOverAt } from '../../electron/cli/takeOver.ts';
import { crowdSpec } from '../../sim/bench/crowd.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { startFight } from '../../sim/expedition/fights/start.ts';
import { startStagedHost } from '../e2e/support/stagedHost.ts';
import { ruleset } from '../support/ruleset.ts';

const UNITS = 150;

export const todaysGame = {
  takeOverAt: (round, seed, difficulty) => takeOverAt(ruleset, round, seed, NAMED_STEPS[difficulty]),
  crowdSpec: (copies) => crowdSpec(ruleset, copies),
  applyCommand,
  startFight,
  startStagedHost,
};

export function roundOf(game, round) {
  const { run } = game.takeOverAt(round, '1', 'easy');
  game.applyCommand(run, 0, { type: 'ready', ready: true });
  run.fight.paused = true;
  return run;
}

export function crowdOf(game) {
  const run = roundOf(game, 4);
  const spec = game.crowdSpec(2);
  const [field] = spec.fields;
  field.spawns.length = UNITS - field.forces[0].machines.length;
  game.startFight(run, 'wave', spec, null);
  run.fight.paused = true;
  return run;
}
