/** Between two acts the team votes on a site, and whoever destroyed their warden picks a prize. */
import type { RouteView } from '../../api/expeditionView.ts';
import { at } from '../../lookup.ts';
import { createStream } from '../../random.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { deckOf, drawRelics } from '../cardDecks.ts';
import { startClock } from '../clock.ts';
import { takeCard } from '../takeCard.ts';
import { openSeats, type Expedition, type Seat, type Vote } from '../state.ts';
import { drawSites } from './sites.ts';

export function openVote(match: Expedition): void {
  const sites = drawSites(match);
  match.phase = 'route';
  match.route = { sites, votes: match.seats.map(() => null), leader: null };
  const wave = match.history.findLast(({ kind }) => kind === 'wave');
  for (const seat of openSeats(match)) {
    seat.ready = false;
    if (wave?.seats[seat.index]?.challenges?.warden)
      seat.prizes = drawPrizes(
        match,
        seat,
        sites.map(({ prize }) => prize),
      );
  }
  startClock(match);
}

/** The repair comes first, which is what a timeout picks, unless there is nothing to repair. */
function drawPrizes(match: Expedition, seat: Seat, atSites: (string | null)[]): string[] {
  const stream = createStream(match.seed, `prizes/${match.round}/${seat.index}`);
  const repair = deckOf(match, stream, ['repair'], [])
    .slice(0, 1)
    .map(({ id }) => id);
  const relics = drawRelics(match, seat, match.ruleset.expedition.wardens.prizes - repair.length, atSites);
  return seat.life < seat.maxLife ? [...repair, ...relics] : [...relics, ...repair];
}

export function takePrize(match: Expedition, seat: Seat, card: string): Refusal | null {
  if (!seat.prizes.includes(card)) return { code: 'notOnOffer' };
  seat.prizes = [];
  seat.undo = [];
  takeCard(match, seat, card);
  return null;
}

/** A vote can be changed until the last one is in. */
export function vote({ route }: Expedition, seat: Seat, site: number, leads: boolean): Refusal | null {
  if (!route) return { code: 'wrongPhase' };
  if (!route.sites[site]) return { code: 'notOnOffer' };
  route.votes = route.votes.with(seat.index, site);
  if (leads) route.leader = seat.index;
  return null;
}

export function hasYetToChoose({ votes }: Vote, seat: Seat): boolean {
  return !seat.closed && (votes[seat.index] === null || seat.prizes.length > 0);
}

/** Bots never outvote a human. A tie goes to the leader's vote, and else to that of the first seat. */
export function chosenSiteOf(match: Expedition, { votes, leader }: Vote): number {
  const seats = openSeats(match);
  const humans = seats.filter(({ kind }) => kind === 'human');
  const cast = (humans.length > 0 ? humans : seats)
    .toSorted((a, b) => Number(b.index === leader) - Number(a.index === leader))
    .flatMap(({ index }) => at(votes, index) ?? []);
  const countOf = (site: number) => cast.filter((each) => each === site).length;
  return cast.reduce((best, site) => (countOf(site) > countOf(best) ? site : best), cast[0] ?? 0);
}

export function routeViewOf(match: Expedition, route: Vote): RouteView {
  return { sites: route.sites, votes: route.votes, fallback: chosenSiteOf(match, route) };
}
