import type { Ruleset } from '../../content/ruleset.ts';
import type { RunChoices } from '../api/options.ts';
import type { RunSetup } from '../api/runSetup.ts';
import { dailyOptions } from './daily.ts';
import { atStep, stepOf, twistsOfStep } from './steps.ts';

/** A daily's date overrules all but the score to beat. A twist that the step has anyway is not a chosen one. */
export function runSetupOf(ruleset: Ruleset, choices: RunChoices): RunSetup {
  const { daily = null, scoreToBeat = null } = choices;
  const chosen = daily === null ? choices : dailyOptions(ruleset, daily);
  const step = stepOf(chosen);
  const ofStep = twistsOfStep(ruleset, step);
  const twists = [...new Set(chosen.twists)].filter((id) => !ofStep.includes(id));
  return { seed: chosen.seed, ...atStep(step), length: chosen.length, twists, daily, scoreToBeat };
}

/** Of a match or a view: its setup and nothing else. */
export function runSetupIn({
  seed,
  difficulty,
  step,
  length,
  twists,
  daily,
  scoreToBeat,
}: RunSetup): RunSetup {
  return { seed, difficulty, step, length, twists, daily, scoreToBeat };
}

/** The options that start such a run again. Whatever is as usual is left out. */
export function choicesOf(run: RunSetup): RunChoices {
  const { twists, daily, scoreToBeat, ...always } = runSetupIn(run);
  return {
    ...always,
    ...(twists.length > 0 && { twists }),
    ...(daily !== null && { daily }),
    ...(scoreToBeat !== null && { scoreToBeat }),
  };
}

/** The step's, and then the chosen ones. */
export function twistsInForce(
  ruleset: Ruleset,
  { step, twists }: Pick<RunSetup, 'step' | 'twists'>,
): string[] {
  return [...twistsOfStep(ruleset, step), ...twists];
}

/** Whether a win opens the step above. */
export function isOnLadder(ruleset: Ruleset, { daily, twists }: RunSetup): boolean {
  if (daily !== null || ruleset.packs.length > 0) return false;
  return twists.every((id) => ruleset.twists.get(id).temper !== 'kind');
}
