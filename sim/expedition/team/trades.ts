/**
 * Handing a group of a wave to a teammate. Only a player's own word changes their wave once they are ready: an offer
 * that they left open, or their agreement to call a trade off.
 */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Decline, Trade } from '../../api/teamwork.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { at } from '../../lookup.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { comingOf, type Calendar } from '../calendar.ts';
import { drawnGroupsOf, waveFor } from '../seatWave.ts';
import type { Expedition, Seat } from '../state.ts';
import { declined } from './teammates.ts';

/** A match and a view both serve. Before a boss the boards are joined anyway. */
export function isTeamRound(ruleset: Ruleset, run: Calendar & { seats: { closed: boolean }[] }): boolean {
  return comingOf(ruleset, run) === 'wave' && run.seats.filter(({ closed }) => !closed).length > 1;
}

/** Of a seat's wave as its view has it. What the seat brought on itself, and what has a role, is its own affair. */
export function isTradable({ role, bounty, from }: WaveGroup): boolean {
  return role === undefined && bounty === 0 && from === undefined;
}

/** The offer that a seat has open, or the trade that it has made. */
export function tradeOf(trades: readonly Trade[], seat: number): Trade | undefined {
  return trades.find(({ from, to }) => from === seat || to === seat);
}

export function hasTraded(trades: readonly Trade[], seat: number): boolean {
  return (tradeOf(trades, seat)?.to ?? null) !== null;
}

export function offerGroup(match: Expedition, seat: Seat, index: number): Refusal | null {
  if (!match.ruleset.expedition.teamwork.trades || !isTeamRound(match.ruleset, match))
    return { code: 'noTrading' };
  if (hasTraded(match.trades, seat.index)) return { code: 'alreadyTraded' };
  const drawn = drawnGroupsOf(match, seat);
  const group = index < drawn.length ? waveFor(match, seat).groups[index] : undefined;
  if (!group || !isTradable(group) || drawn.length === 1) return { code: 'groupNotTradable' };
  const offer = { from: seat.index, to: null, group, index, cancelledBy: null, declines: [] };
  match.trades = [...withoutTradeOf(match, seat), offer];
  return null;
}

/** A lure takes the salvage out of a group that is on offer, and letting the lure go puts it back. */
export function refreshOffer(match: Expedition, seat: Seat): void {
  const offer = tradeOf(match.trades, seat.index);
  if (offer?.to !== null) return;
  change(match, offer, { ...offer, group: at(waveFor(match, seat).groups, offer.index) });
}

/** The taker's own open offer is withdrawn. */
export function takeGroup(match: Expedition, seat: Seat, from: number, index: number): Refusal | null {
  const offer = openOfferOf(match, seat, from);
  if (offer?.index !== index) return { code: 'offerGone' };
  if (hasTraded(match.trades, seat.index)) return { code: 'alreadyTraded' };
  match.trades = withoutTradeOf(match, seat);
  change(match, offer, { ...offer, to: seat.index, declines: [] });
  return null;
}

export function declineOffer(
  match: Expedition,
  seat: Seat,
  from: number,
  reason: Decline['reason'],
): Refusal | null {
  const offer = openOfferOf(match, seat, from);
  if (!offer) return { code: 'offerGone' };
  change(match, offer, declined(offer, { seat: seat.index, reason }));
  return null;
}

export function cancelTrade(match: Expedition, seat: Seat): Refusal | null {
  const trade = tradeOf(match.trades, seat.index);
  if (!trade) return { code: 'noTrade' };
  const other = trade.from === seat.index ? trade.to : trade.from;
  if (other !== null && at(match.seats, other).ready && trade.cancelledBy !== other)
    change(match, trade, { ...trade, cancelledBy: seat.index });
  else match.trades = withoutTradeOf(match, seat);
  return null;
}

/** Either party drops the request to call it off. */
export function keepTrade(match: Expedition, seat: Seat): Refusal | null {
  const trade = tradeOf(match.trades, seat.index);
  if (!trade) return { code: 'noTrade' };
  change(match, trade, { ...trade, cancelledBy: null });
  return null;
}

/** As the battle begins: an offer that nobody took lapses, and a trade stands. */
export function closeOffers(match: Expedition): void {
  match.trades = match.trades
    .filter(({ to }) => to !== null)
    .map((trade) => ({ ...trade, cancelledBy: null }));
}

/** A seat that is closed in prep takes its trade with it. Its partner's wave changes, so they are no longer ready. */
export function leaveTrade(match: Expedition, seat: Seat): void {
  const trade = tradeOf(match.trades, seat.index);
  if (!trade || match.phase !== 'prep') return;
  match.trades = withoutTradeOf(match, seat);
  if (trade.to !== null) for (const party of [trade.from, trade.to]) at(match.seats, party).ready = false;
}

function openOfferOf({ trades }: Expedition, seat: Seat, from: number): Trade | undefined {
  return trades.find((trade) => trade.from === from && from !== seat.index && trade.to === null);
}

function withoutTradeOf({ trades }: Expedition, seat: Seat): Trade[] {
  return trades.filter(({ from, to }) => from !== seat.index && to !== seat.index);
}

function change(match: Expedition, trade: Trade, changed: Trade): void {
  match.trades = match.trades.map((each) => (each === trade ? changed : each));
}
