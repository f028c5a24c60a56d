/** A view says only what the balance is, so the page works out each round's pay as it sees it arrive. */
import { create } from 'zustand';
import { payReceivedOf, type Pay } from '../../../sim/expedition/queries/pay.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useMatch } from '../../store/match.ts';
import { readOnly } from '../../store/readOnly.ts';

const store = create<{ received: { round: number; pay: Pay } | null }>(() => ({
  received: null,
}));

/** Null if the page did not see the battle before that round. */
export const usePayReceived = readOnly(store);

/** Returns the function that stops it. */
export function followPay(): () => void {
  let inBattle: ExpeditionView | null = null;
  const onView = ({ view }: { view: ExpeditionView | null }) => {
    if (view?.phase === 'battle') inBattle = view;
    if (view?.phase !== 'prep' || view.you === null) return;
    const [before, after] = [inBattle?.seats[view.you], view.seats[view.you]];
    // A rehearsal is a battle too, but leads back to the same round.
    if (before && after && inBattle?.round === view.round - 1)
      store.setState({
        received: { round: view.round, pay: payReceivedOf(shownRuleset(), before, view, after) },
      });
    inBattle = null;
  };
  onView(useMatch.getState());
  const stop = useMatch.subscribe(onView);
  return () => {
    stop();
    store.setState({ received: null });
  };
}
