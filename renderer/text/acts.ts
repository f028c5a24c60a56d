import type entries from '../../content/text/en/acts.json';
import { shownRuleset } from '../shownRuleset.ts';
import { i18n, t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

type ActsKey = KeysOf<typeof entries>;

/** The HUD's text on acts, and on what a round can bring beside its wave. */
export function actsText(key: ActsKey, values?: Values): string {
  return t(`acts:${key}`, values);
}

/** A line that quotes the Expedition's tuning by path, so it cannot fall out of date. */
export function actsRule(key: ActsKey): string {
  return i18n.t(`acts:${key}`, { replace: shownRuleset().expedition });
}

/** Those that have a name and a line of help. */
export type ActsWord = keyof typeof entries.words;
