/** What teammates asked, answered and sent between two views, as far as it concerns this player. */
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Decline, Trade } from '../../../sim/api/teamwork.ts';
import { sameWare } from '../../../sim/api/ware.ts';
import { hasTraded, tradeOf } from '../../../sim/expedition/team/trades.ts';
import { at } from '../../../sim/lookup.ts';
import { nameOf } from '../../text/describe/index.ts';
import { teamText } from '../../text/teamwork.ts';
import { ownSeatOf, partnerOf, teammatesOf } from '../../store/teamwork.ts';
import { nameOfGroup, nameOfMachine } from './words.ts';

export interface TeamNews {
  /** The teammate whom it is about. */
  seat: number;
  /** It is also the name of its sound. */
  tone: 'asked' | 'agreed' | 'declined' | 'reinforced';
  text: string;
}

export function teamNewsOf(before: ExpeditionView, view: ExpeditionView): TeamNews[] {
  const own = ownSeatOf(view);
  const isSameTeam =
    before.seed === view.seed && before.you === view.you && before.seats.length === view.seats.length;
  if (!own || !isSameTeam) return [];
  const earlier = before.round === view.round ? before.trades : [];
  return [
    ...wishNews(before, view, own),
    ...reserveNews(before, view, own),
    ...sharingNews(before, view, own),
    ...(view.phase === 'prep' ? [...offerNews(earlier, view, own), ...tradeNews(earlier, view, own)] : []),
  ];
}

function newDeclines(before: Decline[] | undefined, after: Decline[]): Decline[] {
  return after.filter(
    ({ seat, reason }) => !before?.some((old) => old.seat === seat && old.reason === reason),
  );
}

function earlierOf(trades: Trade[], { from, index }: Trade): Trade | undefined {
  return trades.find((trade) => trade.from === from && trade.index === index);
}

function offerNews(earlier: Trade[], { seats, trades }: ExpeditionView, own: SeatView): TeamNews[] {
  if (hasTraded(trades, own.seat)) return [];
  return trades
    .filter(({ to }) => to === null)
    .flatMap((offer): TeamNews[] => {
      const was = earlierOf(earlier, offer);
      const group = nameOfGroup(offer.group);
      if (offer.from !== own.seat) {
        const text = teamText('news.offers', { name: at(seats, offer.from).name, group });
        return was?.to === null ? [] : [{ seat: offer.from, tone: 'asked', text }];
      }
      return newDeclines(was?.declines, offer.declines).map(({ seat, reason }) => ({
        seat,
        tone: 'declined',
        text: teamText('news.declinesGroup', {
          name: at(seats, seat).name,
          group,
          reason: teamText(`reasons.${reason}`),
        }),
      }));
    });
}

function tradeNews(earlier: Trade[], { seats, trades }: ExpeditionView, { seat: you }: SeatView): TeamNews[] {
  const [was, is] = [earlier, trades].map((each) => (hasTraded(each, you) ? tradeOf(each, you) : undefined));
  const trade = is ?? was;
  const seat = trade ? partnerOf(trade, you) : null;
  if (!trade || seat === null) return [];
  const values = { name: at(seats, seat).name, group: nameOfGroup(trade.group) };
  if (!is) return [{ seat, tone: 'declined', text: teamText('news.calledOff', values) }];
  if (!was) return is.from === you ? [{ seat, tone: 'agreed', text: teamText('news.takes', values) }] : [];
  if (is.cancelledBy === was.cancelledBy) return [];
  if (is.cancelledBy === seat) return [{ seat, tone: 'asked', text: teamText('news.asksToCallOff', values) }];
  return is.cancelledBy === null ? [{ seat, tone: 'agreed', text: teamText('news.stands', values) }] : [];
}

function wishNews(before: ExpeditionView, view: ExpeditionView, own: SeatView): TeamNews[] {
  // Bots wish in every prep, and the lines of several would cover a phone's wave. The shop still marks their wishes.
  const teammates = teammatesOf(view);
  const told = teammates.filter(({ kind }) => kind !== 'bot' || teammates.length === 1);
  const asked = told.flatMap(({ seat, name, wishes }) =>
    wishes
      .filter((wish) => !at(before.seats, seat).wishes.some((old) => sameWare(old, wish)))
      .map(({ kind, of }): TeamNews => ({
        seat,
        tone: 'asked',
        text: teamText('news.wishes', { name, ware: nameOf(kind, of) }),
      })),
  );
  const declined = own.wishes.flatMap((wish) => {
    const was = at(before.seats, own.seat).wishes.find((old) => sameWare(old, wish));
    return newDeclines(was?.declines, wish.declines).map(({ seat, reason }): TeamNews => ({
      seat,
      tone: 'declined',
      text: teamText('news.declinesWish', {
        name: at(view.seats, seat).name,
        ware: nameOf(wish.kind, wish.of),
        reason: teamText(`reasons.${reason}`),
      }),
    }));
  });
  return [...asked, ...declined];
}

function reserveNews(before: ExpeditionView, { seats, phase }: ExpeditionView, own: SeatView): TeamNews[] {
  return seats.flatMap((sender): TeamNews[] => {
    const { reserve } = sender;
    if (!reserve || (sender !== own && reserve.seat !== own.seat)) return [];
    const was = at(before.seats, sender.seat);
    const { seat, name } = sender === own ? at(seats, reserve.seat) : sender;
    const line = (tone: TeamNews['tone'], key: 'leaves' | 'arrives' | 'willSend') => [
      { seat, tone, text: teamText(`news.${key}`, { name, machine: nameOfMachine(sender, reserve.piece) }) },
    ];
    if (sender.isReserveAway && !was.isReserveAway)
      return sender === own ? line('agreed', 'leaves') : line('reinforced', 'arrives');
    const isNew = was.reserve?.seat !== reserve.seat || was.reserve.piece !== reserve.piece;
    return phase === 'prep' && sender !== own && isNew ? line('agreed', 'willSend') : [];
  });
}

function sharingNews(before: ExpeditionView, { seats }: ExpeditionView, own: SeatView): TeamNews[] {
  const known = at(before.seats, own.seat).shared ?? [];
  return (own.shared ?? [])
    .filter(({ kind, id, by }) => by !== own.seat && !known.some((old) => old.kind === kind && old.id === id))
    .map(({ kind, id, by }) => ({
      seat: by,
      tone: 'agreed',
      text: teamText('news.shares', { name: at(seats, by).name, entry: nameOf(kind, id) }),
    }));
}
