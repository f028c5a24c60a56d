import i18next, { type Resource, type ResourceKey } from 'i18next';

const files = import.meta.glob<ResourceKey>('../../content/text/*/shell.json', {
  eager: true,
  import: 'default',
});

const resources: Resource = Object.fromEntries(
  Object.entries(files).map(([path, shell]) => [path.split('/').at(-2) ?? '', { shell }]),
);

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
