import type entries from '../../content/text/en/teamwork.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of trades, reserves and wishes. */
export function teamText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`teamwork:${key}`, values);
}
