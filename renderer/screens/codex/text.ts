import type entries from '../../../content/text/en/codex.json';
import { t, type Values } from '../../text/i18n.ts';
import type { KeysOf } from '../../text/ui.ts';

/** The codex's own text. */
export function codex(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`codex:${key}`, values);
}
