import type entries from '../../content/text/en/refit.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of the rack, a part's card and a refit. */
export function refitText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`refit:${key}`, values);
}
