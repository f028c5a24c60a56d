/** The icons that a ruleset names are a tenth of the page and the title shows none, so they are fetched when needed. */
import type { IconType } from 'react-icons';
import { create } from 'zustand';
import { readOnly } from '../store/readOnly.ts';

const store = create<{ icons: ReadonlyMap<string, IconType> | null }>(() => ({ icons: null }));

export const useNamedIcons = readOnly(store);

/** If the host has gone meanwhile, each entry wears the icon of its kind. */
export async function loadNamedIcons(): Promise<void> {
  const loaded = await import('./namedIcons.ts').catch(() => null);
  store.setState({ icons: loaded?.NAMED_ICONS ?? new Map() });
}
