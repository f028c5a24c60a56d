import { Command, Option } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { RUN_LENGTHS, type RunLength } from '../../content/schema/expeditionTuning.ts';
import type { RunChoices } from '../../sim/api/options.ts';
import { ABILITIES, BOT_KINDS, type Ability, type BotKind } from '../../sim/bots/bot.ts';
import { runSetupOf } from '../../sim/challenge/setup.ts';
import { atStep, twistsOfStep } from '../../sim/challenge/steps.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { writeText } from './files.ts';
import { dateText, difficultyOption, jobsOption, jsonOption, packOption, wholeNumber } from './options.ts';
import { runJobs } from './pool.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';
import { withPacks } from './withPacks.ts';
import { lengthsOf } from '../../sim/expedition/calendar.ts';

interface SimulateOptions {
  seed: number;
  matches: number;
  players: number;
  /** The step. */
  difficulty: number;
  twist?: string[];
  daily?: string;
  length: RunLength;
  bot: BotKind;
  without: Ability[];
  record?: string;
  pack?: string[];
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
    .option('--length <name>', `how long the run is: ${RUN_LENGTHS.join(', ')} or a pack's plan`, 'full')
    .option(
      '--twist <id>',
      `a twist, as "content" lists them; repeat it for up to ${LIMITS.twists}`,
      (id: string, ids?: string[]) => [...(ids ?? []), id],
    )
    .addOption(
      new Option(
        '--daily <date>',
        'the daily run of this UTC date, as YYYY-MM-DD; each match takes the next day',
      )
        .argParser(dateText)
        .conflicts(['seed', 'difficulty', 'length', 'twist']),
    )
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_KINDS).default('standard'))
    .addOption(
      new Option('--without <ability...>', 'what the standard bot does without')
        .choices(ABILITIES)
        .default([], 'nothing'),
    )
    .option('--record <file>', 'write the replay of the first match to this file')
    .addOption(jobsOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (options: SimulateOptions) =>
      simulate(await withPacks(ownRuleset(), options.pack), workerScript, options),
    );
}

function checkTwists(ruleset: Ruleset, ids: string[]): void {
  const unknown = ids.find((id) => !ruleset.twists.find(id));
  const known = ruleset.twists.all.map(({ id }) => id).join(', ');
  if (unknown !== undefined) throw new Error(`There is no twist "${unknown}". The twists are ${known}`);
  if (new Set(ids).size > LIMITS.twists) throw new Error(`A run takes up to ${LIMITS.twists} twists`);
}

function choicesAt({ seed, difficulty, length, twist, daily }: SimulateOptions, index: number): RunChoices {
  const choices = { seed: String(seed + index), ...atStep(difficulty), length, twists: twist };
  return daily === undefined ? choices : { ...choices, daily: daysAfter(daily, index) };
}

function daysAfter(date: string, days: number): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() + days);
  return day.toISOString().slice(0, date.length);
}

async function simulate(ruleset: Ruleset, workerScript: string, options: SimulateOptions): Promise<void> {
  const { matches: count, players, bot, without, record, jobs, json } = options;
  checkTwists(ruleset, options.twist ?? []);
  if (!lengthsOf(ruleset).includes(options.length))
    throw new Error(
      `--length '${options.length}' is invalid. Allowed choices are ${lengthsOf(ruleset).join(', ')}.`,
    );
  const pool = { ruleset, workerScript, threads: Math.min(jobs, count) };
  function* inputs() {
    for (let index = 0; index < count; index++) {
      const isRecorded = record !== undefined && index === 0;
      yield { options: { ...choicesAt(options, index), players, bot, without }, isRecorded };
    }
  }

  const matches = [];
  let wins = 0;
  showProgress(`Played 0 of ${count}`);
  for await (const { result, replayText } of runJobs(pool, 'playMatch', inputs())) {
    if (record !== undefined && replayText !== null) await writeText(record, replayText);
    const setup = runSetupOf(ruleset, choicesAt(options, matches.length));
    const { daily, twists } = setup;
    const which = daily === null ? { seed: Number(setup.seed) } : { seed: setup.seed, daily, twists };
    const { won, round, score, hash } = result;
    matches.push({ ...which, ...result });
    if (won) wins++;
    clearProgress();
    if (!json)
      console.log(
        `Seed ${setup.seed}: ${won ? 'won' : 'lost'} in round ${round}, hash ${hash}, score ${score}`,
      );
    showProgress(`Played ${matches.length} of ${count}, ${wins} won so far`);
  }
  clearProgress();
  const first = runSetupOf(ruleset, choicesAt(options, 0));
  const { difficulty, step, length, twists, daily } = first;
  const rules = {
    players,
    difficulty,
    step,
    length,
    twists,
    stepTwists: twistsOfStep(ruleset, step),
    daily,
    bot,
    without,
  };
  if (json) printJson({ ...rules, winRate: wins / count, matches });
  else console.log(`Won ${wins} of ${count} (${Math.round((100 * wins) / count)}%)`);
}
