import { basename, dirname } from 'node:path';
import i18next, { type Resource, type ResourceKey } from 'i18next';
import { causes } from '../../content/text/en/storage.json';

const files = import.meta.glob<ResourceKey>('../../content/text/*/{shell,storage}.json', {
  eager: true,
  import: 'default',
});

const resources: Resource = {};
for (const [path, entries] of Object.entries(files)) {
  const language = basename(dirname(path));
  resources[language] = { ...resources[language], [basename(path, '.json')]: entries };
}

/** The catalogue's words for what lies outside the page: the menu and the system's dialogs. */
export const text = i18next.createInstance();
void text.init({
  resources,
  lng: 'en',
  fallbackLng: 'en',
  defaultNS: 'shell',
  initAsync: false,
  interpolation: { escapeValue: false },
});

/** A disk's failure in the page's words. A cause that has none is given as it is. */
export function causeText(cause: string): string {
  return Object.hasOwn(causes, cause) ? text.t(`storage:causes.${cause}`) : cause;
}
