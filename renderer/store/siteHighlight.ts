/** Which of the route's sites the player is looking at. Its card and its mark on the world both show it. */
import { create } from 'zustand';
import { readOnly } from './readOnly.ts';

/** `site` is an index into the route's sites. */
const store = create<{ site: number | null }>(() => ({ site: null }));

export const useSiteHighlight = readOnly(store);

export function highlightSite(site: number | null): void {
  store.setState({ site });
}
