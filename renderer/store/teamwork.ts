/** What teammates can do for each other now, and what they wait for from this player. */
import type { ExpeditionView, SeatView } from '../../sim/api/expeditionView.ts';
import type { Trade } from '../../sim/api/teamwork.ts';
import { requestsFor } from '../../sim/expedition/team/requests.ts';
import { hasTraded, isTeamRound } from '../../sim/expedition/team/trades.ts';
import { shownRuleset } from '../shownRuleset.ts';

export function ownSeatOf({ seats, you }: ExpeditionView): SeatView | undefined {
  return seats.find(({ seat }) => seat === you);
}

export function teammatesOf({ seats, you }: ExpeditionView): SeatView[] {
  return seats.filter(({ seat, closed }) => seat !== you && !closed);
}

/** A spectator can do none of it, and an older ruleset has none. */
export function teamworkOf(view: ExpeditionView): Record<'trade' | 'reserve' | 'wish', boolean> {
  const { trades, reserves, wishes } = shownRuleset().expedition.teamwork;
  const isInTeam = view.you !== null && teammatesOf(view).length > 0 && !view.results;
  const isPlanning = isInTeam && view.phase === 'prep' && isTeamRound(shownRuleset(), view);
  return {
    trade: isPlanning && trades,
    reserve: isPlanning && reserves !== null,
    wish: isInTeam && wishes > 0,
  };
}

/** The other party of a trade that has been made. */
export function partnerOf({ from, to }: Trade, seat: number | null): number | null {
  if (to === null) return null;
  return from === seat ? to : to === seat ? from : null;
}

/** A partner's request to call their trade off, or else an offer that the player could take and has not declined. */
export function awaitedAnswer(view: ExpeditionView): Trade | undefined {
  const { phase, trades, you } = view;
  if (phase !== 'prep' || you === null) return undefined;
  const wanted = hasTraded(trades, you) ? 'cancel' : 'offer';
  return requestsFor(view, you).flatMap((request) => (request.kind === wanted ? [request.trade] : []))[0];
}
