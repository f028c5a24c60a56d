import type entries from '../../content/text/en/skirmish.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of the Skirmish, and of signature machines. */
export function skirmish(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`skirmish:${key}`, values);
}

export function builtInText(army: string, entry: 'name' | 'flavour' | 'style' | 'weakness'): string {
  return t(`armies:armies.${army}.${entry}`);
}
