/** What the seeds of a balance table's row come to. */
import type { Ruleset } from '../../content/ruleset.ts';
import { meanOf, ratioOf, type LifeLost } from './counters.ts';
import type { LadderFind } from './ladderSearch.ts';
import { scoreOf, type RunawayFind } from './runawaySearch.ts';
import { censusOf, type Census } from './census.ts';
import type { Run } from './measureRun.ts';

/** What one seed gave a row. */
export interface Sample {
  /** A draw scores a half. */
  score: number;
  run?: Run;
  lifeLost?: LifeLost;
  find?: RunawayFind;
  ladderFind?: LadderFind;
  /** Why the run could not be played to its end. */
  fault?: string;
}

export interface RowResult {
  name: string;
  /** The mean: a win rate, in all tables but `armies`, `signatures`, `refits` and `runaways`. In `counters`, the ratio of `lifeLost`. */
  score: number;
  /** How many runs were lost in each round. */
  losses: Record<number, number>;
  /** How far a run got, on average: a win counts as one round past the last. Null where no Expedition was played. */
  meanRound: number | null;
  /** The exceptions, stalls and broken invariants that ended a run. */
  faults: string[];
  /** Null where no Expedition was played. */
  census: Census | null;
  /** In `runaways` only: what each seed found, the strongest first. */
  finds?: RunawayFind[];
  /** In `armies` only, likewise. */
  ladderFinds?: LadderFind[];
  /** In `counters` only. */
  lifeLost?: LifeLost;
}

export function summarise(ruleset: Ruleset, name: string, samples: Sample[]): RowResult {
  const played = samples.flatMap(({ run }) => run ?? []);
  const finds = samples
    .flatMap(({ find }) => find ?? [])
    .toSorted((a, b) => scoreOf(b.after) - scoreOf(a.after));
  const ladderFinds = samples
    .flatMap(({ ladderFind }) => ladderFind ?? [])
    .toSorted((a, b) => b.beaten.length - a.beaten.length);
  const lifeLost = meanOf(samples.flatMap((sample) => sample.lifeLost ?? []));
  const losses: RowResult['losses'] = {};
  for (const { won, round } of played) if (!won) losses[round] = (losses[round] ?? 0) + 1;
  return {
    name,
    score: samples.reduce((sum, { score }) => sum + score, 0) / samples.length,
    losses,
    meanRound:
      played.length > 0
        ? played.reduce((sum, { won, round }) => sum + round + Number(won), 0) / played.length
        : null,
    faults: samples.flatMap(({ fault }) => fault ?? []),
    census: played.length > 0 ? censusOf(ruleset, played) : null,
    ...(finds.length > 0 && { finds }),
    ...(ladderFinds.length > 0 && { ladderFinds }),
    ...(lifeLost && { lifeLost, score: ratioOf(lifeLost) }),
  };
}
