/** What teammates have asked of a seat, and it has not answered. A match and a view both serve. */
import type { SeatView } from '../../api/expeditionView.ts';
import type { Decline, Trade, Wish } from '../../api/teamwork.ts';

export type Request = { kind: 'cancel' | 'offer'; trade: Trade } | { kind: 'wish'; from: number; wish: Wish };

interface Team {
  trades: Trade[];
  seats: Pick<SeatView, 'kind' | 'closed' | 'wishes'>[];
}

/** A bot's wish wants no answer. */
export function requestsFor({ trades, seats }: Team, seat: number): Request[] {
  const isOpen = ({ declines }: { declines: Decline[] }) => !declines.some((each) => each.seat === seat);
  const ofTrades = trades.flatMap((trade): Request[] => {
    const { from, to, cancelledBy } = trade;
    if (to === null) return from !== seat && isOpen(trade) ? [{ kind: 'offer', trade }] : [];
    const isAsked = cancelledBy !== null && cancelledBy !== seat && (from === seat || to === seat);
    return isAsked ? [{ kind: 'cancel', trade }] : [];
  });
  const ofWishes = seats.flatMap(({ kind, closed, wishes }, from) =>
    kind === 'bot' || closed || from === seat
      ? []
      : wishes.filter(isOpen).map((wish): Request => ({ kind: 'wish', from, wish })),
  );
  return [...ofTrades, ...ofWishes];
}
