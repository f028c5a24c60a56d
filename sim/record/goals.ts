/** The next thing worth doing. There always is one. */
import type { Ruleset } from '../../content/ruleset.ts';
import { NAMED_STEPS, TOP_STEP } from '../../content/schema/terms.ts';
import { GOLD } from '../api/trial.ts';
import { lowest } from '../lookup.ts';
import type { RecordedRun } from '../stored/record.ts';
import { nearnessTo } from './feats.ts';
import type { Standing } from './standing.ts';

export type Goal =
  | { kind: 'step'; step: number }
  | { kind: 'daily'; date: string }
  | { kind: 'trial'; id: string }
  | { kind: 'feat'; id: string };

/** Feats that ask for these are left to the ladder, the daily and a team. */
const NOT_FOR_ANY_RUN = ['step', 'daily', 'gifts', 'groupsTaken', 'rescues'];

/** After a win it is the step above, and after a loss something else than the wall that was just hit. */
export function nextGoal(
  ruleset: Ruleset,
  standing: Standing,
  today: string,
  justPlayed?: RecordedRun,
): Goal {
  const daily: Goal = { kind: 'daily', date: today };
  const newDaily = standing.dailies.has(today) ? null : daily;
  const step = nextStep(standing);
  const feat = nearestFeat(ruleset, standing);
  const trial = trialBelow(1, ruleset, standing);
  const hasWon = standing.runs.some(({ won }) => won);
  const firstChoices = () => {
    if (justPlayed?.won) return [step];
    if (justPlayed) return hasWon ? [newDaily, trial, feat] : [trial, step];
    return hasWon ? [newDaily] : [step];
  };
  const choices = [...firstChoices(), step, newDaily, trial, feat, trialBelow(GOLD, ruleset, standing)];
  return choices.find((goal) => goal !== null) ?? daily;
}

/** Before any win it is normal, or easy for one who has chosen that before. */
function nextStep({ wonSteps, runs }: Standing): Goal | null {
  const highest = wonSteps.at(-1);
  if (highest !== undefined) return highest < TOP_STEP ? { kind: 'step', step: highest + 1 } : null;
  const triedEasy = runs.some(({ step }) => step < NAMED_STEPS.normal);
  return { kind: 'step', step: triedEasy ? NAMED_STEPS.easy : NAMED_STEPS.normal };
}

function trialBelow(medal: number, ruleset: Ruleset, { medals }: Standing): Goal | null {
  const trial = ruleset.trials.all.find(({ id }) => (medals.get(id) ?? 0) < medal);
  return trial ? { kind: 'trial', id: trial.id } : null;
}

function nearestFeat(ruleset: Ruleset, { feats, runs }: Standing): Goal | null {
  const wins = runs.filter(({ won }) => won);
  const open = ruleset.feats.all.filter(
    ({ id, least }) => !feats.has(id) && !NOT_FOR_ANY_RUN.some((fact) => fact in least),
  );
  const [nearest] = lowest(open, 1, (feat) => -Math.max(0, ...wins.map((run) => nearnessTo(feat, run))));
  return nearest ? { kind: 'feat', id: nearest.id } : null;
}
