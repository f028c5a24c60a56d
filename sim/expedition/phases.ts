/** The order of the phases. */
import { comingOf, isWardenRound, planOf } from './calendar.ts';
import { startClock } from './clock.ts';
import { openDraft, timeOutTurn } from './draft.ts';
import { drawCards, drawDoctrines } from './draftChoices.ts';
import { perksOf } from './effects/perks.ts';
import { fire } from './effects/triggers.ts';
import { settleFight } from './fights/settle.ts';
import { startRoundFight } from './fights/start.ts';
import { tidy } from './pieces/tidy.ts';
import { isCoreOpen, resultsOf } from './results.ts';
import { carryOf, incomeOf } from './shop/prices.ts';
import { restock } from './shop/stock.ts';
import { openSeats, type Expedition, type Vote } from './state.ts';
import { drawMixes, drawWave } from './waves.ts';
import { at } from '../lookup.ts';
import { reviewLastStand } from './lastStand.ts';
import { markObjective } from './objectives.ts';
import { arrive } from './route/travel.ts';
import { chosenSiteOf, hasYetToChoose, openVote, takePrize } from './route/vote.ts';
import { drawLure } from './waveRoles.ts';
import { closeOffers } from './team/trades.ts';
import { endAttempt } from './trial/attempts.ts';

/** Moves on to the next phase if nobody is being waited for. */
export function proceed(match: Expedition): void {
  const { route } = match;
  const allReady = openSeats(match).every((seat) => seat.ready);
  const allPicked = match.draft?.order.length === 0;
  if (match.phase === 'briefing' && allReady) openDraft(match, 'doctrine', drawDoctrines(match));
  else if (match.phase === 'doctrine' && allPicked) beginRound(match);
  else if (match.phase === 'event' && allPicked) beginPrep(match);
  else if (match.phase === 'prep' && allReady) (match.trial ? beginBattle : endPrep)(match);
  else if (route && !match.seats.some((seat) => hasYetToChoose(route, seat))) nextAct(match, route);
}

export function timeOut(match: Expedition): void {
  if (match.route) return nextAct(match, match.route);
  if (match.draft) timeOutTurn(match, match.draft);
  else for (const seat of match.seats) seat.ready = true;
  proceed(match);
}

export function beginRound(match: Expedition): void {
  for (const seat of openSeats(match)) {
    markObjective(match, seat);
    seat.gifted = false;
    seat.wishes = seat.wishes.map((wish) => ({ ...wish, declines: [] }));
    seat.firings = {};
    seat.credits += incomeOf(match.ruleset, match, perksOf(match.ruleset, seat));
    restock(match, seat);
  }
  const hasEvent = planOf(match.ruleset, match.length).eventRounds.includes(match.round);
  const cards = hasEvent ? drawCards(match) : [];
  if (cards.length > 0) openDraft(match, 'event', cards);
  else beginPrep(match);
}

function beginPrep(match: Expedition): void {
  match.phase = 'prep';
  match.draft = null;
  startClock(match);
  reviewLastStand(match);
  for (const seat of openSeats(match)) {
    seat.ready = false;
    fire(match, seat, 'prepStart');
    tidy(match, seat);
  }
}

function endPrep(match: Expedition): void {
  takeFirstPrizes(match);
  closeOffers(match);
  for (const seat of openSeats(match)) {
    // Effects count the credits that were left over, and what they pay is not lost with them.
    const surplus = Math.max(0, seat.credits - carryOf(match.ruleset, perksOf(match.ruleset, seat)));
    fire(match, seat, 'prepEnd');
    seat.credits = Math.max(0, seat.credits - surplus);
    seat.undo = [];
    tidy(match, seat);
  }
  beginBattle(match);
}

function beginBattle(match: Expedition): void {
  match.phase = 'battle';
  match.clock = null;
  startRoundFight(match);
}

/** Called once the running battle is over and has been seen. */
export function endFight(match: Expedition): void {
  if (match.trial && match.battle) return endAttempt(match, match.trial, match.battle);
  switch (settleFight(match)) {
    case 'jointDefence':
      return;
    case 'waveHeld':
      return isWardenRound(match.ruleset, match) ? openVote(match) : nextRound(match);
    case 'assaultWon':
      return isCoreOpen(match) ? nextRound(match) : finish(match, true, 'closed');
    case 'coreWon':
      return finish(match, true, 'won');
    case 'coreLost':
      return finish(match, true, 'lost');
    case 'lost':
      return finish(match, false, 'closed');
  }
}

/** Ends the run where it stands. The hidden core comes after the victory, and cannot take it back. */
export function forfeit(match: Expedition): void {
  Object.assign(match, { fight: null, battle: null, draft: null, route: null, clock: null });
  if (comingOf(match.ruleset, match) === 'core') finish(match, true, 'lost');
  else finish(match, false, 'closed');
}

function nextRound(match: Expedition): void {
  turnRound(match, match.wave.openGates);
  beginRound(match);
}

function takeFirstPrizes(match: Expedition): void {
  for (const seat of openSeats(match)) {
    const [prize] = seat.prizes;
    if (prize !== undefined) takePrize(match, seat, prize);
  }
}

function nextAct(match: Expedition, route: Vote): void {
  takeFirstPrizes(match);
  const site = at(route.sites, chosenSiteOf(match, route));
  match.route = null;
  match.sites = [...match.sites, site];
  turnRound(match, []);
  arrive(match, site);
  beginRound(match);
}

function turnRound(match: Expedition, gatesBefore: number[]): void {
  match.round++;
  match.wave = drawWave(match.ruleset, match, gatesBefore);
  match.mixes = drawMixes(match.ruleset, match, match.wave, match.seats.length);
  match.trades = [];
  match.lure = drawLure(match.ruleset, match);
  for (const seat of match.seats) seat.shop.waited++;
}

function finish(match: Expedition, won: boolean, core: 'closed' | 'won' | 'lost'): void {
  match.phase = 'results';
  match.results = resultsOf(match, won, core);
}
