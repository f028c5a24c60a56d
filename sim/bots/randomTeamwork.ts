import type { Command } from '../api/commands.ts';
import { fieldedOf } from '../expedition/pieces/holdings.ts';
import { standingTiles } from '../expedition/queries/deployment.ts';
import { hasTraded, isTeamRound, isTradable, tradeOf } from '../expedition/team/trades.ts';
import { canBeWishedFor } from '../expedition/team/wishes.ts';
import { pickOne } from '../random.ts';
import type { Turn } from './bot.ts';

/** What the random bot could do with its teammates now, in a list for each kind of thing. */
export function dealings(turn: Turn): Command[][] {
  const { ruleset, bot, view, seat, own } = turn;
  const teammate = pickOne(
    bot.stream,
    view.seats.filter((other) => other !== seat && !other.closed),
  );
  if (!teammate || !isTeamRound(ruleset, view)) return [];
  const { trades, reserves, wishes } = ruleset.expedition.teamwork;
  const wares = own.offers.flatMap((offer) => (offer ? { kind: offer.kind, of: offer.of } : []));
  const spares = [
    ...seat.rack,
    ...seat.pieces.filter(({ kind, place }) => kind !== 'summon' && place.on !== 'board'),
  ];
  const gifts: Command[] = [
    ...spares.map(({ id }): Command => ({ type: 'give', piece: id, seat: teammate.seat })),
    ...own.offers.flatMap((offer, slot): Command[] =>
      offer && offer.price <= seat.credits ? [{ type: 'buy', slot, for: teammate.seat }] : [],
    ),
  ];
  const postings = fieldedOf(seat.pieces).flatMap((unit): Command[] => {
    const tile = pickOne(bot.stream, standingTiles(ruleset, teammate.layout, unit));
    return tile ? [{ type: 'setReserve', piece: unit.id, seat: teammate.seat, tile }] : [];
  });
  const wishing =
    seat.wishes.length < wishes
      ? wares
          .filter((ware) => canBeWishedFor(ruleset, ware))
          .map((ware): Command => ({ type: 'wish', ware, wanted: true }))
      : seat.wishes.map(({ kind, of }): Command => ({ type: 'wish', ware: { kind, of }, wanted: false }));
  return [...(trades ? trading(turn) : []), teammate.gifted ? [] : gifts, reserves ? postings : [], wishing];
}

function trading({ view, seat }: Turn): Command[][] {
  if (hasTraded(view.trades, seat.seat)) return [[{ type: 'cancelTrade' }, { type: 'keepTrade' }]];
  const offers = view.trades.filter(({ from, to }) => to === null && from !== seat.seat);
  const groups = [...seat.wave.groups.entries()].filter(([, group]) => isTradable(group));
  const mayOffer = groups.length > 1 && !tradeOf(view.trades, seat.seat);
  return [
    mayOffer ? groups.map(([group]) => ({ type: 'offerGroup', group })) : [],
    offers.map(({ from, index }) => ({ type: 'takeGroup', from, group: index })),
  ];
}
