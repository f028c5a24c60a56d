import type { Wordings } from '../../content/packLabels.ts';
import entries from '../../content/text/en/packs.json';
import { i18n, t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

// Its English comes with this module, after the title.
i18n.addResourceBundle('en', 'packs', entries);

/** The text of the Packs screen, and of choosing packs. */
export function packText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`packs:${key}`, values);
}

/** A line of a pack that is not on, in the player's language if the pack has it. */
export function inLanguage(wordings: Wordings): string | undefined {
  return wordings[i18n.language] ?? wordings.en;
}
