import { useSyncExternalStore } from 'react';
import { i18n } from './i18n.ts';

function subscribe(onChange: () => void): () => void {
  i18n.on('languageChanged', onChange);
  return () => i18n.off('languageChanged', onChange);
}

/** The language that text is shown in. It follows the setting once that language's text has been fetched. */
export function useLanguage(): string {
  return useSyncExternalStore(subscribe, () => i18n.language);
}
