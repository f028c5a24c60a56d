import type entries from '../../content/text/en/trial.json';
import { MEDALS } from '../../sim/api/trial.ts';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The interface of the trials. */
export function trialText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`trial:${key}`, values);
}

/** A trial's own words, which come with its ruleset. */
export function trialLine(id: string, line: 'name' | 'task' | 'hint'): string {
  return t(`trials:trials.${id}.${line}`);
}

export function medalName(medal: number): string {
  return trialText(`medals.${MEDALS[medal] ?? 'none'}`);
}
