/** What a record comes to. */
import type { Ruleset } from '../../content/ruleset.ts';
import { trialKey, type PlayerRecord, type RecordedRun } from '../stored/record.ts';
import { earnedFeats } from './feats.ts';
import { bestFirst, firstOfEach } from './merge.ts';

export interface Standing {
  /** Each once, the best first. */
  runs: RecordedRun[];
  /** Those with packs, the latest first. They are in no other field. */
  packedRuns: RecordedRun[];
  wonSteps: number[];
  /** The highest step that is won with each. */
  stepsByDoctrine: Map<string, number>;
  stepsByFoundry: Map<string, number>;
  /** The best run of each date. */
  dailies: Map<string, RecordedRun>;
  /** By `trialKey`. */
  medals: Map<string, number>;
  /** How often each was beaten. */
  bosses: Map<string, number>;
  wardens: Map<string, number>;
  feats: Map<string, RecordedRun>;
}

export function standingOf(ruleset: Ruleset, record: PlayerRecord): Standing {
  const counted = record.runs.filter(({ packs }) => !packs);
  const each = firstOfEach(record.runs, bestFirst, ({ id }) => id);
  const runs = each.filter(({ packs }) => !packs);
  const climbs = counted.filter(({ won, isOnLadder }) => won && isOnLadder);
  const wonSteps = [...new Set(climbs.map(({ step }) => step))].toSorted((a, b) => a - b);
  return {
    runs,
    packedRuns: each.filter(({ packs }) => packs).toSorted((a, b) => b.startedAt - a.startedAt),
    wonSteps,
    stepsByDoctrine: highestSteps(climbs, 'doctrine'),
    stepsByFoundry: highestSteps(climbs, 'foundry'),
    dailies: new Map(runs.toReversed().flatMap((run) => (run.daily ? [[run.daily, run] as const] : []))),
    medals: new Map(record.trials.map((trial) => [trialKey(trial), trial.medal])),
    bosses: countsOf(runs.flatMap(({ bosses }) => bosses)),
    wardens: countsOf(runs.flatMap(({ wardens }) => wardens)),
    feats: earnedFeats(ruleset, counted),
  };
}

function highestSteps(wins: RecordedRun[], by: 'doctrine' | 'foundry'): Map<string, number> {
  const steps = new Map<string, number>();
  for (const { [by]: id, step } of wins) if (id) steps.set(id, Math.max(step, steps.get(id) ?? 0));
  return steps;
}

function countsOf(ids: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}
