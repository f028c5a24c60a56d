import { Command, Option } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { RUN_LENGTHS, type RunLength } from '../../content/schema/expeditionTuning.ts';
import type { Difficulty } from '../../content/schema/terms.ts';
import { BOT_KINDS, type BotKind } from '../../sim/bots/bot.ts';
import { playExpedition, type Played, type PlayOptions } from '../../sim/bots/play.ts';
import { recordExpedition } from '../../sim/replay/recordBots.ts';
import { formatDocument } from '../../sim/stored/documents.ts';
import { REPLAY } from '../../sim/replay/format.ts';
import { withPackedRuleset } from '../../sim/replay/replayRuleset.ts';
import { writeText } from './files.ts';
import { difficultyOption, jsonOption, wholeNumber } from './options.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';

interface SimulateOptions {
  seed: number;
  matches: number;
  players: number;
  difficulty: Difficulty;
  length: RunLength;
  bot: BotKind;
  record?: string;
  json?: boolean;
}

export function simulateCommand(ownRuleset: () => Ruleset): Command {
  return new Command('simulate')
    .summary('let bots play whole Expeditions')
    .description('Bots play whole Expeditions. The same seed and options always give the same hash.')
    .option('--seed <number>', 'the first seed; each match takes the next', wholeNumber(0, 1e15), 1)
    .option('--matches <number>', 'how many to play', wholeNumber(1, 1_000_000), 1)
    .option('--players <number>', 'seats, from 1 to 4', wholeNumber(1, 4), 1)
    .addOption(difficultyOption())
    .addOption(new Option('--length <name>', 'how long the run is').choices(RUN_LENGTHS).default('full'))
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_KINDS).default('standard'))
    .option('--record <file>', 'write the replay of the first match to this file')
    .addOption(jsonOption())
    .action((options: SimulateOptions) => simulate(ownRuleset(), options));
}

async function simulate(ruleset: Ruleset, options: SimulateOptions): Promise<void> {
  const { seed: firstSeed, matches: count, record, json, ...rules } = options;
  const matches = [];
  let wins = 0;
  for (let seed = firstSeed; matches.length < count; seed++) {
    showProgress(`Playing match ${matches.length + 1} of ${count}, ${wins} won so far`);
    const match = { ...rules, seed: String(seed) };
    const isRecorded = record !== undefined && seed === firstSeed;
    const { won, round, hash } = isRecorded
      ? await playInto(ruleset, record, match)
      : playExpedition(ruleset, match);
    clearProgress();
    matches.push({ seed, won, round, hash });
    if (won) wins++;
    if (!json) console.log(`Seed ${seed}: ${won ? 'won' : 'lost'} in round ${round}, hash ${hash}`);
  }
  if (json) printJson({ ...rules, winRate: wins / count, matches });
  else console.log(`Won ${wins} of ${count} (${Math.round((100 * wins) / count)}%)`);
}

async function playInto(ruleset: Ruleset, file: string, options: PlayOptions): Promise<Played> {
  const played = recordExpedition(ruleset, options, Date.now());
  await writeText(file, formatDocument(REPLAY, withPackedRuleset(played.replay, ruleset)));
  return played;
}
