import { useEffect } from 'react';
import { create } from 'zustand';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { hintsFor, type Hint, type HintId } from './hints.ts';

/** The last round that had a hint. Its `id` is null once it has been dismissed. */
const store = create<{ round: string | null; id: HintId | null }>(() => ({ round: null, id: null }));

export function dismissHint(): void {
  store.setState({ id: null });
}

/** The one hint of this prep. It is remembered as soon as it is shown, and stays until it is dismissed. */
export function useHint(view: ExpeditionView, seat: SeatView, canShow: boolean): Hint | undefined {
  const given = store();
  const seen = useSettings((settings) => settings.hintsSeen);
  const round = `${view.seed} ${view.round}`;
  const hints = canShow ? hintsFor(view, seat) : [];
  const next = given.round === round ? undefined : hints.find(({ id }) => !seen.split(' ').includes(id))?.id;
  useEffect(() => {
    if (!next) return;
    store.setState({ round, id: next });
    changeSettings({ hintsSeen: `${seen} ${next}`.trim() });
  }, [next, round, seen]);
  return given.round === round ? hints.find(({ id }) => id === given.id) : undefined;
}
