/** Which cards a run can be offered now. */
import type { Card, Doctrine } from '../../content/schema/roster.ts';
import { createStream, shuffled, type Stream } from '../random.ts';
import { stageNumberOf } from './calendar.ts';
import { openSeats, type Expedition, type Seat } from './state.ts';

export function isInPlay(match: Expedition, card: Card): boolean {
  const stage = stageNumberOf(match.ruleset, match);
  return stage >= card.rounds.from && stage <= card.rounds.to && canBeOffered(match, card);
}

/** Shuffled, with those that one of the seats already has last. */
export function deckOf(
  match: Expedition,
  stream: Stream,
  kinds: readonly Card['kind'][],
  seats: Seat[],
): Card[] {
  const isHeld = (card: Card) => Number(seats.some(({ cards }) => cards.includes(card.id)));
  const cards = match.ruleset.cards.all.filter((card) => kinds.includes(card.kind) && isInPlay(match, card));
  return shuffled(stream, cards).toSorted((a, b) => isHeld(a) - isHeld(b));
}

/** None that the seat has already, nor any of `others`. */
export function drawRelics(
  match: Expedition,
  seat: Seat,
  count: number,
  others: (string | null)[] = [],
): string[] {
  const stream = createStream(match.seed, `relics/${match.round}/${seat.index}`);
  return deckOf(match, stream, ['relic'], [])
    .map(({ id }) => id)
    .filter((id) => !seat.cards.includes(id) && !others.includes(id) && !reachesEveryone(match, id))
    .slice(0, count);
}

export function canBeOffered(match: Expedition, entry: Card | Doctrine): boolean {
  return !namesAbsentFoundry(match, entry) && (!entry.forTeams || openSeats(match).length > 1);
}

/** A second copy of it would do nothing. */
function reachesEveryone(match: Expedition, id: string): boolean {
  return openSeats(match).every(({ shared }) =>
    shared?.some((each) => each.kind === 'card' && each.id === id),
  );
}

/** A bond's id can stand at any depth of an effect: as a tag, in a condition or in an amount. */
function namesAbsentFoundry(match: Expedition, { grants, runEffects, shared }: Card | Doctrine): boolean {
  return JSON.stringify([grants, runEffects, shared]).includes(`"${match.briefing.absentFoundry}"`);
}
