import type entries from '../../content/text/en/challenges.json';
import { difficultyAt, isNamedStep } from '../../sim/challenge/steps.ts';
import { i18n, t, type Values } from './i18n.ts';
import { ui, type KeysOf } from './ui.ts';

/** The text of the ladder, twists, the daily, the score and challenge codes. */
export function challengeText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`challenges:${key}`, values);
}

/** A named step goes by its name. */
export function stepName(step: number): string {
  return isNamedStep(step)
    ? ui(`difficulties.${difficultyAt(step)}.name`)
    : challengeText('step.name', { step });
}

/** In UTC, so that it is the same day in every time zone. */
export function dailyName(date: string): string {
  const day = new Date(date).toLocaleDateString(i18n.language, { dateStyle: 'medium', timeZone: 'UTC' });
  return challengeText('daily.of', { date: day });
}
