import entries from '../../content/text/en/record.json';
import { i18n, t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

// Its English comes with this module, after the title.
i18n.addResourceBundle('en', 'record', entries);

/** The text of the record, its feats and the next goal. */
export function recordText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`record:${key}`, values);
}
