/** What the big moments share with the page: the title card, and the press that skips them. */
import { create } from 'zustand';
import { readOnly } from '../../store/readOnly.ts';

export interface TitleCard {
  /** The small line over the title. */
  kicker: string;
  title: string;
  tone: 'threat' | 'triumph';
}

/** The last card is kept while it fades. */
const store = create<{ card: TitleCard | null; isShown: boolean }>(() => ({ card: null, isShown: false }));

export const useTitleCard = readOnly(store);

export function showTitleCard(card: TitleCard | null): void {
  const shown = store.getState();
  if (card !== (shown.isShown ? shown.card : null))
    store.setState({ card: card ?? shown.card, isShown: card !== null });
}

let skipping = new AbortController();

/** It is aborted by the player's next press. */
export function skipSignal(): AbortSignal {
  return skipping.signal;
}

export function skipMoments(): void {
  skipping.abort();
  skipping = new AbortController();
}
