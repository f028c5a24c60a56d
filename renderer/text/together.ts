import type entries from '../../content/text/en/together.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of rooms and teams. */
export function together(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`together:${key}`, values);
}
