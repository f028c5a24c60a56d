import { Command, Option } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { RUN_LENGTHS, type RunLength } from '../../content/schema/expeditionTuning.ts';
import type { Difficulty } from '../../content/schema/terms.ts';
import { ABILITIES, BOT_KINDS, type Ability, type BotKind } from '../../sim/bots/bot.ts';
import { writeText } from './files.ts';
import { difficultyOption, jobsOption, jsonOption, wholeNumber } from './options.ts';
import { runJobs } from './pool.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';

interface SimulateOptions {
  seed: number;
  matches: number;
  players: number;
  difficulty: Difficulty;
  length: RunLength;
  bot: BotKind;
  without: Ability[];
  record?: string;
  jobs: number;
  json?: boolean;
}

export function simulateCommand(ownRuleset: () => Ruleset, workerScript: string): Command {
  return new Command('simulate')
    .summary('let bots play whole Expeditions')
    .description('Bots play whole Expeditions. The same seed and options always give the same hash.')
    .option('--seed <number>', 'the first seed; each match takes the next', wholeNumber(0, 1e15), 1)
    .option('--matches <number>', 'how many to play', wholeNumber(1, 1_000_000), 1)
    .option('--players <number>', 'seats, from 1 to 4', wholeNumber(1, 4), 1)
    .addOption(difficultyOption())
    .addOption(new Option('--length <name>', 'how long the run is').choices(RUN_LENGTHS).default('full'))
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_KINDS).default('standard'))
    .addOption(
      new Option('--without <ability...>', 'what the standard bot does without')
        .choices(ABILITIES)
        .default([], 'nothing'),
    )
    .option('--record <file>', 'write the replay of the first match to this file')
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((options: SimulateOptions) => simulate(ownRuleset(), workerScript, options));
}

async function simulate(ruleset: Ruleset, workerScript: string, options: SimulateOptions): Promise<void> {
  const { seed: firstSeed, matches: count, record, jobs, json, ...rules } = options;
  const pool = { ruleset, workerScript, threads: Math.min(jobs, count) };
  function* inputs() {
    for (let index = 0; index < count; index++) {
      const isRecorded = record !== undefined && index === 0;
      yield { options: { ...rules, seed: String(firstSeed + index) }, isRecorded };
    }
  }

  const matches = [];
  let wins = 0;
  showProgress(`Played 0 of ${count}`);
  for await (const { result, replayText } of runJobs(pool, 'playMatch', inputs())) {
    if (record !== undefined && replayText !== null) await writeText(record, replayText);
    const seed: number = firstSeed + matches.length;
    const { won, round, hash } = result;
    matches.push({ seed, ...result });
    if (won) wins++;
    clearProgress();
    if (!json) console.log(`Seed ${seed}: ${won ? 'won' : 'lost'} in round ${round}, hash ${hash}`);
    showProgress(`Played ${matches.length} of ${count}, ${wins} won so far`);
  }
  clearProgress();
  if (json) printJson({ ...rules, winRate: wins / count, matches });
  else console.log(`Won ${wins} of ${count} (${Math.round((100 * wins) / count)}%)`);
}
