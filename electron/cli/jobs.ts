/** The work that commands share out among threads. What a job takes and gives is plain data, since it is copied. */
import type { Ruleset } from '../../content/ruleset.ts';
import { rowsOf, type BalanceTable } from '../../sim/balance/tables.ts';
import { playExpedition, type PlayOptions } from '../../sim/bots/play.ts';
import type { RunChoices } from '../../sim/api/options.ts';
import { scoreOf } from '../../sim/challenge/score.ts';
import { at } from '../../sim/lookup.ts';
import { REPLAY } from '../../sim/replay/format.ts';
import { recordExpedition } from '../../sim/replay/recordBots.ts';
import { withPackedRuleset } from '../../sim/replay/replayRuleset.ts';
import { formatDocument } from '../../sim/stored/documents.ts';
import { lifeByRound } from '../../sim/balance/lifeByRound.ts';

interface MatchJob {
  options: RunChoices & Pick<PlayOptions, 'players' | 'bot' | 'without'>;
  isRecorded: boolean;
}

interface SampleJob {
  table: BalanceTable;
  row: number;
  seed: string;
  check: boolean;
}

function playMatch(ruleset: Ruleset, { options, isRecorded }: MatchJob) {
  const recorded = isRecorded ? recordExpedition(ruleset, options, Date.now()) : null;
  const { won, round, hash, match } = recorded ?? playExpedition(ruleset, options);
  const replayText = recorded && formatDocument(REPLAY, withPackedRuleset(recorded.replay, ruleset));
  return {
    result: { won, round, score: scoreOf(ruleset, match).total, hash, ...lifeByRound(match, 0) },
    replayText,
  };
}

function playSample(ruleset: Ruleset, { table, row, seed, check }: SampleJob) {
  return at(rowsOf(ruleset, table), row).play(seed, check);
}

const jobs = { playMatch, playSample };

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export const JOBS: { [Name in JobName]: (ruleset: Ruleset, input: JobInput<Name>) => JobOutput<Name> } = jobs;
