/** The one ladder of an Expedition's difficulty. */
import type { Ruleset } from '../../content/ruleset.ts';
import { DIFFICULTIES, NAMED_STEPS, TOP_STEP, type Difficulty } from '../../content/schema/terms.ts';

export const STEPS = Array.from({ length: TOP_STEP }, (_, index) => index + 1);

/** Of options, a save or a replay. Those that hold no step are on their difficulty's own. */
export function stepOf({ difficulty, step }: { difficulty: Difficulty; step?: number | undefined }): number {
  return step ?? NAMED_STEPS[difficulty];
}

/** The named step at or below it. */
export function difficultyAt(step: number): Difficulty {
  return DIFFICULTIES.findLast((name) => NAMED_STEPS[name] <= step) ?? 'easy';
}

/** The two options that choose a step. */
export function atStep(step: number): { difficulty: Difficulty; step: number } {
  return { difficulty: difficultyAt(step), step };
}

export function isNamedStep(step: number): boolean {
  return NAMED_STEPS[difficultyAt(step)] === step;
}

/** The named steps, every step up to the highest that has been won, and the one above it. */
export function openSteps(won: readonly number[]): number[] {
  return STEPS.filter((step) => isNamedStep(step) || step <= Math.max(0, ...won) + 1);
}

/** Its own last. */
export function twistsOfStep(ruleset: Ruleset, step: number): string[] {
  return ruleset.challenge.stepTwists.slice(0, Math.max(0, step - NAMED_STEPS.normal));
}
