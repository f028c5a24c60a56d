import type entries from '../../content/text/en/storage.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text about the host's data folder. */
export function storageText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`storage:${key}`, values);
}
