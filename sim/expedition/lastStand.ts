/**
 * A team that is nearly beaten is offered bargains, once. They help in waves alone and leave nothing behind but their
 * price, so a team that can hold its waves gains nothing by leaking for one.
 */
import { createStream } from '../random.ts';
import type { Refusal } from '../validation/refusal.ts';
import { actOf, comingOf } from './calendar.ts';
import { deckOf } from './cardDecks.ts';
import { fireGain } from './effects/triggers.ts';
import { openSeats, startLifeOf, type Expedition, type Seat } from './state.ts';

/** At the start of a prep. An offer stands until it is taken, or until the final assault. */
export function reviewLastStand(match: Expedition): void {
  if (comingOf(match.ruleset, match) !== 'wave') {
    for (const seat of match.seats) Object.assign(seat, { bargains: [], bargain: null });
  } else if (isDue(match)) {
    match.hadLastStand = true;
    for (const seat of openSeats(match)) {
      const deck = deckOf(match, createStream(match.seed, `bargains/${seat.index}`), ['bargain'], []);
      seat.bargains = deck.slice(0, match.ruleset.expedition.lastStand.bargains).map(({ id }) => id);
    }
  }
}

function isDue(match: Expedition): boolean {
  const { ruleset } = match;
  const { fromAct, lifeDivisor } = ruleset.expedition.lastStand;
  const spare = openSeats(match).reduce(
    (sum, seat) => sum + seat.life * lifeDivisor - startLifeOf(ruleset, seat),
    0,
  );
  return !match.hadLastStand && actOf(ruleset, match) >= fromAct && spare <= 0;
}

export function takeBargain(match: Expedition, seat: Seat, card: string): Refusal | null {
  if (!seat.bargains.includes(card)) return { code: 'notOnOffer' };
  seat.bargains = [];
  seat.bargain = { card, waves: match.ruleset.expedition.lastStand.waves };
  fireGain(match, seat, match.ruleset.cards.get(card).runEffects);
  return null;
}

/** After a wave. */
export function spendBargain(seat: Seat): void {
  const { bargain } = seat;
  seat.bargain = bargain && bargain.waves > 1 ? { ...bargain, waves: bargain.waves - 1 } : null;
}
