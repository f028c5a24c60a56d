/** What the route screen says in words: what is still to do, who is waited for, and what the clock would choose. */
import type { ExpeditionView, RouteView, SeatView } from '../../../sim/api/expeditionView.ts';
import { at } from '../../../sim/lookup.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatList } from '../../text/numbers.ts';
import { routeText } from '../../text/route.ts';

/** Null for a spectator. */
export function voterOf({ seats, you }: ExpeditionView): SeatView | null {
  return seats.find(({ seat, closed }) => seat === you && !closed) ?? null;
}

export function taskLine(view: ExpeditionView, { votes }: RouteView): string {
  const voter = voterOf(view);
  const hasPrizes = voter !== null && Boolean(view.own?.prizes.length);
  if (voter && votes[voter.seat] === null) return routeText(hasPrizes ? 'status.both' : 'status.site');
  if (hasPrizes) return routeText('status.prize');
  const names = view.seats
    .filter(({ seat, closed }) => !closed && votes[seat] === null)
    .map(({ name }) => name);
  if (names.length === 0) return routeText('status.prizes');
  return routeText(voter ? 'status.votesButYours' : 'status.votes', { names: formatList(names) });
}

/** `leader` is the seat of the room's leader, who may have none. */
export function tieLine({ seats }: ExpeditionView, leader: number | null): string | null {
  const players = seats.filter(({ kind, closed }) => kind === 'human' && !closed);
  if (players.length < 2) return null;
  const leading = players.find(({ seat }) => seat === leader);
  return routeText(leading ? 'status.leaderTie' : 'status.tie', { name: (leading ?? at(players, 0)).name });
}

export function timeoutLine(
  { deadline, own }: ExpeditionView,
  { sites, fallback }: RouteView,
): string | null {
  if (deadline === null) return null;
  const site = nameOf('map', at(sites, fallback).map);
  const prize = own?.prizes[0];
  return prize === undefined
    ? routeText('status.timeout', { site, number: fallback + 1 })
    : routeText('status.timeoutWithPrize', { site, number: fallback + 1, prize: nameOf('card', prize) });
}
