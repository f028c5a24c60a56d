/** What a record comes to. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { PlayerRecord, RecordedRun } from '../stored/record.ts';
import { earnedFeats } from './feats.ts';
import { bestFirst, firstOfEach } from './merge.ts';

export interface Standing {
  /** Each once, the best first. */
  runs: RecordedRun[];
  wonSteps: number[];
  /** The highest step that is won with each. */
  stepsByDoctrine: Map<string, number>;
  stepsByFoundry: Map<string, number>;
  /** The best run of each date. */
  dailies: Map<string, RecordedRun>;
  medals: Map<string, number>;
  /** How often each was beaten. */
  bosses: Map<string, number>;
  wardens: Map<string, number>;
  feats: Map<string, RecordedRun>;
}

export function standingOf(ruleset: Ruleset, record: PlayerRecord): Standing {
  const runs = firstOfEach(record.runs, bestFirst, ({ id }) => id);
  const climbs = record.runs.filter(({ won, isOnLadder }) => won && isOnLadder);
  const wonSteps = [...new Set(climbs.map(({ step }) => step))].toSorted((a, b) => a - b);
  return {
    runs,
    wonSteps,
    stepsByDoctrine: highestSteps(climbs, 'doctrine'),
    stepsByFoundry: highestSteps(climbs, 'foundry'),
    dailies: new Map(runs.toReversed().flatMap((run) => (run.daily ? [[run.daily, run] as const] : []))),
    medals: new Map(record.trials.map(({ id, medal }) => [id, medal])),
    bosses: countsOf(runs.flatMap(({ bosses }) => bosses)),
    wardens: countsOf(runs.flatMap(({ wardens }) => wardens)),
    feats: earnedFeats(ruleset, record.runs),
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
