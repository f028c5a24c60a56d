import type entries from '../../content/text/en/route.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of acts, their sites and the choice between them. */
export function routeText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`route:${key}`, values);
}
