import entries from '../../../content/text/en/codex.json';
import { i18n, t, type Values } from '../../text/i18n.ts';
import type { KeysOf } from '../../text/ui.ts';

// Its English comes with this module, after the title.
i18n.addResourceBundle('en', 'codex', entries);

/** The codex's own text. */
export function codex(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`codex:${key}`, values);
}
