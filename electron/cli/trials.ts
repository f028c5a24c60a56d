import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Trial } from '../../content/schema/trials.ts';
import { MEDALS } from '../../sim/api/trial.ts';
import { playTrial } from '../../sim/bots/play.ts';
import { playSolution } from '../../sim/bots/trialSolution.ts';
import type { Expedition } from '../../sim/expedition/state.ts';
import { jsonOption, packOption } from './options.ts';
import { printJson } from './terminal.ts';
import { withPacks } from './withPacks.ts';

export function trialsCommand(ownRuleset: () => Ruleset): Command {
  return new Command('trials')
    .summary('check the trials')
    .description(
      'Plays each trial twice: by its stored solution, which must earn gold, and by the standard bot, which should earn no medal.',
    )
    .argument('[ids...]', 'which to play; all if none is named')
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (ids: string[], { pack, json }: { pack?: string[]; json?: boolean }) => {
      const ruleset = await withPacks(ownRuleset(), pack);
      const chosen = ids.length > 0 ? ids.map((id) => ruleset.trials.get(id)) : ruleset.trials.all;
      const trials = chosen.map((trial) => check(ruleset, trial));
      if (trials.some(({ solved }) => !solved)) process.exitCode = 1;
      if (json) return printJson({ trials });
      for (const { id, solution, bot } of trials)
        console.log(`${id.padEnd(20)} solution: ${lineOf(solution).padEnd(44)} bot: ${lineOf(bot)}`);
    });
}

function check(ruleset: Ruleset, trial: Trial) {
  const solution = attemptOf(playSolution(ruleset, trial));
  const bot = attemptOf(playTrial(ruleset, trial.id, 'standard'));
  return {
    id: trial.id,
    solved: solution.medal === 'gold',
    solvedByDefault: bot.medal !== 'none',
    solution,
    bot,
  };
}

function attemptOf({ trial }: Expedition) {
  if (!trial?.last) throw new Error('The trial was not fought');
  return { medal: MEDALS[trial.last.medal], ...trial.last.figures };
}

function lineOf({ medal, leaks, seconds, damage }: ReturnType<typeof attemptOf>): string {
  return `${medal}, ${leaks} leaked, ${seconds} s, ${damage} damage`;
}
