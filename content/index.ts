import { loadContent, type ContentFiles } from './load.ts';

/** The game's own data, bundled at build time. */
export const contentFiles: ContentFiles = Object.fromEntries(
  Object.entries(import.meta.glob('./data/**/*.json', { eager: true, import: 'default' })).map(
    ([path, json]) => [path.slice('./data/'.length), json],
  ),
);

export const content = loadContent(contentFiles);
