import type entries from '../../content/text/en/wave.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text on what answers a wave, on what it yields, and on who helped with it. */
export function waveText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`wave:${key}`, values);
}
