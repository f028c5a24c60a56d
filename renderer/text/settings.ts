import type entries from '../../content/text/en/settings.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

export function settingsText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`settings:${key}`, values);
}
