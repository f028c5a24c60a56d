import type entries from '../../content/text/en/replay.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text of replays, reports and rehearsals. */
export function replayText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`replay:${key}`, values);
}
