import type entries from '../../content/text/en/pad.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

export type PadHint = keyof typeof entries.hints;

export function padText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`pad:${key}`, values);
}
