/** What one run adds to a record: the difference that it makes, so it reads the same however often it is asked. */
import type { Ruleset } from '../../content/ruleset.ts';
import { openSteps } from '../challenge/steps.ts';
import type { PlayerRecord, RecordedRun } from '../stored/record.ts';
import { standingOf } from './standing.ts';

export type Gain =
  | { kind: 'bestScore' | 'bestDaily'; score: number }
  | { kind: 'stepOpened'; step: number }
  | { kind: 'doctrine' | 'foundry'; id: string; step: number }
  | { kind: 'boss' | 'warden' | 'feat'; id: string };

export function gainsOf(ruleset: Ruleset, record: PlayerRecord, run: RecordedRun): Gain[] {
  if (run.packs) return [];
  const others = record.runs.filter(({ id }) => id !== run.id);
  const before = standingOf(ruleset, { ...record, runs: others });
  const after = standingOf(ruleset, { ...record, runs: [...others, run] });
  const { score, daily } = run;
  const beats = (best?: RecordedRun) => score > (best?.score ?? 0);
  const firsts = (kind: 'boss' | 'warden' | 'feat', of: 'bosses' | 'wardens' | 'feats'): Gain[] =>
    [...after[of].keys()].filter((id) => !before[of].has(id)).map((id) => ({ kind, id }));
  const climbs = (kind: 'doctrine' | 'foundry', of: 'stepsByDoctrine' | 'stepsByFoundry'): Gain[] =>
    [...after[of]]
      .filter(([id, step]) => step > (before[of].get(id) ?? 0))
      .map(([id, step]) => ({ kind, id, step }));

  const gains: Gain[] = [];
  if (beats(before.runs[0])) gains.push({ kind: 'bestScore', score });
  if (daily && beats(before.dailies.get(daily))) gains.push({ kind: 'bestDaily', score });
  const opened = openSteps(after.wonSteps).findLast((step) => !openSteps(before.wonSteps).includes(step));
  if (opened) gains.push({ kind: 'stepOpened', step: opened });
  return [
    ...gains,
    ...firsts('feat', 'feats'),
    ...firsts('boss', 'bosses'),
    ...firsts('warden', 'wardens'),
    ...climbs('doctrine', 'stepsByDoctrine'),
    ...climbs('foundry', 'stepsByFoundry'),
  ];
}
