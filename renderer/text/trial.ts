import type entries from '../../content/text/en/trial.json';
import { isDrawnId, MEDALS, type TrialView } from '../../sim/api/trial.ts';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The interface of the trials. */
export function trialText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`trial:${key}`, values);
}

type Line = 'name' | 'task' | 'hint';

/** A trial's own words, which come with its ruleset. A drawn one may be in none. */
export function trialLine(id: string, line: Line): string {
  const key = `trials:trials.${id}.${line}`;
  return t(isDrawnId(id) ? [key, 'trial:drawn.any'] : key);
}

/** Of the trial that is being played. */
export function lineOfTrial({ id, drawn }: TrialView, line: Line): string {
  return drawn ? drawn[line] || trialText(`drawn.${line}`) : trialLine(id, line);
}

export function medalName(medal: number): string {
  return trialText(`medals.${MEDALS[medal] ?? 'none'}`);
}
