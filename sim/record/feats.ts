import type { Ruleset } from '../../content/ruleset.ts';
import type { Feat } from '../../content/schema/feats.ts';
import { remembered } from '../lookup.ts';
import type { RecordedRun } from '../stored/record.ts';

/** A fact that is absent is 0. */
const factsOfRun = remembered((run: RecordedRun): Record<string, number> => ({
  ...run.facts,
  won: Number(run.won),
  core: Number(run.core),
  step: run.isOnLadder ? run.step : 0,
  round: run.round,
  daily: Number(run.daily !== null),
  twists: run.daily === null ? run.twists.length : 0,
}));

/** From 0 to 1: how near the run came, on the bound that it missed by most. At 1 it has earned the feat. */
export function nearnessTo({ least, most }: Pick<Feat, 'least' | 'most'>, run: RecordedRun): number {
  const facts = factsOfRun(run);
  return Math.min(
    1,
    ...Object.entries(least).map(([fact, bound]) => ((facts[fact] ?? 0) + 1) / (bound + 1)),
    ...Object.entries(most).map(([fact, bound]) => (bound + 1) / ((facts[fact] ?? 0) + 1)),
  );
}

/** By the id of each feat that is earned, the first run that earned it. */
export function earnedFeats(ruleset: Ruleset, runs: readonly RecordedRun[]): Map<string, RecordedRun> {
  const inOrder = runs.toSorted((a, b) => a.startedAt - b.startedAt);
  return new Map(
    ruleset.feats.all.flatMap((feat) => {
      const first = inOrder.find((run) => nearnessTo(feat, run) === 1);
      return first ? [[feat.id, first] as const] : [];
    }),
  );
}
